import { join } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../../schema/messages/wording.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, paint, printWarning } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import * as value from '../values.ts';

export function addInit(program: Command): void {
  program
    .command('init')
    .summary('start a collection from a folder of pictures and lists')
    .description(
      'Writes puzzles.yaml and a GitHub workflow that publishes it, and makes git ignore your originals. It replaces no file of yours.',
    )
    .argument('[folder]', 'the folder of pictures and word lists', value.path, '.')
    .option('--calendar <first-day>', 'open one puzzle a day, from this day (YYYY-MM-DD) on')
    .addHelpText('after', examples('init', 'init advent --calendar 2026-12-01'))
    .action(run);
}

async function run(folder: string, { calendar }: { calendar?: string }): Promise<void> {
  const { init } = await import('../../commands/init/init.ts');
  const { written, kept, taken, warnings } = await interruptible((signal) =>
    init(folder, { calendar, signal }),
  );
  for (const source of taken) console.log(`Took ${printable(source)}`);
  warnings.forEach(printWarning);
  for (const file of kept) console.log(`Kept ${printable(typedPath(file))}, which was there already`);
  for (const file of written)
    console.log(`${paint('green', 'Wrote', process.stdout)} ${printable(typedPath(file))}`);
  const build = commandLine('build', ...(folder === '.' ? [] : [typedPath(folder)]));
  console.log(`
Look over ${printable(typedPath(join(folder, 'puzzles.yaml')))}, then make its puzzles: ${paint('bold', build, process.stdout)}
To publish them, commit everything and push it to GitHub; your originals stay here. There, under Settings, Pages, Source, choose GitHub Actions.`);
}
