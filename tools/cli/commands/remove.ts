import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../../../schema/errors.ts';
import { counted, printable } from '../../../schema/messages/wording.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, paint } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import * as value from '../values.ts';

export function addRemove(program: Command): void {
  program
    .command('remove')
    .summary('remove puzzles, or bring them back')
    .description('Moves puzzles to .puzzle-tools/removed/, with the images that no other puzzle uses.')
    .argument('[puzzle...]', "names, .puz files or patterns; '!pattern' leaves out")
    .option('--undo', 'bring these puzzles back, or else the last that were removed')
    .option('--out <library>', 'where to look for a name (default: this folder)', value.path)
    .addHelpText('after', examples('remove photo day-1', 'remove --undo'))
    .action(run);
}

async function run(puzzles: string[], { undo, out }: { undo?: boolean; out?: string }): Promise<void> {
  const { remove, restore } = await import('../../commands/remove/remove.ts');
  const say = (verb: string, text: string): void =>
    console.log(`${paint('green', verb, process.stdout)} ${printable(text)}`);
  if (undo) {
    const { restored } = await interruptible((signal) => restore(puzzles, { out, signal }));
    for (const path of restored) say('Brought back', typedPath(path));
    return;
  }
  if (puzzles.length === 0)
    throw new UsageError('puzzleNeeded', `Which puzzle? To see their names: ${commandLine('list')}`);
  const { removed } = await interruptible((signal) => remove(puzzles, { out, signal }));
  for (const { path, images, spared } of removed) {
    const gone = images > 0 ? `, with ${counted(images, 'image')}` : '';
    const kept = spared > 0 ? `, and kept ${counted(spared, 'image')} that may be in use` : '';
    say('Removed', `${typedPath(path)}${gone}${kept}`);
  }
  for (const library of new Set(removed.map((one) => one.library))) {
    const where = library === resolve() ? [] : ['--out', typedPath(library)];
    console.log(`To undo: ${paint('bold', commandLine('remove', '--undo', ...where), process.stdout)}`);
  }
}
