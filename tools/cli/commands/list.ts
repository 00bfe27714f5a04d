import { dirname } from 'node:path';
import type { Command } from 'commander';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { counted, printable } from '../../../schema/messages/wording.ts';
import type { ListedPuzzle } from '../../commands/list/list.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, notePassedOver } from '../../system/terminal.ts';
import { formatTable } from '../reports/table.ts';
import * as value from '../values.ts';

/** More unused images than this in one folder are counted, not named. */
const IMAGES_NAMED = 3;

export function addList(program: Command): void {
  program
    .command('list')
    .summary('list the puzzles, and images that none uses')
    .description('Shows each puzzle of a library, and the pictures under Images/ that no puzzle uses.')
    .argument('[library]', 'the folder that holds puzzles/ (default: this one)', value.path)
    .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text')
    .addHelpText('after', examples('list', 'list gifts --format json'))
    .action(run);
}

async function run(library: string | undefined, { format }: { format: 'text' | 'json' }): Promise<void> {
  const listing = await (await import('../../commands/list/list.ts')).list(library);
  if (format === 'json') return console.log(JSON.stringify(listing, null, 2));
  const { puzzles, unusedImages, passedOver = [] } = listing;
  notePassedOver(passedOver);
  const lines =
    puzzles.length > 0
      ? table(puzzles)
      : [`There are no puzzles here. Make one: ${commandLine('make', 'photo.jpg')}`];
  const errors = puzzles.flatMap(({ error }) => (error ? `  ${printable(error)}` : []));
  if (errors.length > 0) lines.push('', `${counted(errors.length, 'puzzle')} cannot be played:`, ...errors);
  if (unusedImages.length > 0)
    lines.push(
      '',
      `${counted(unusedImages.length, 'image')} that no puzzle uses:`,
      ...byFolder(unusedImages),
    );
  console.log(lines.join('\n'));
}

function table(puzzles: ListedPuzzle[]): string[] {
  return formatTable(
    ['Name', 'Kind', 'Size', 'Title', 'Source'],
    puzzles.map(({ name, kind, shape = '', title = '', source }) =>
      [name, kind ? factsOf(kind).label : '?', shape, title, source ? typedPath(source) : ''].map(printable),
    ),
  );
}

function byFolder(files: string[]): string[] {
  const folders = new Map<string, string[]>();
  for (const file of files) folders.set(dirname(file), [...(folders.get(dirname(file)) ?? []), file]);
  return [...folders]
    .flatMap(([folder, inside]) =>
      inside.length > IMAGES_NAMED
        ? `${typedPath(folder)}: ${counted(inside.length, 'image')}`
        : inside.map(typedPath),
    )
    .map((line) => `  ${printable(line)}`);
}
