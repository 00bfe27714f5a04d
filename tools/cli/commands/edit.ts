import type { Command } from 'commander';
import { UsageError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { listOf, printable } from '../../../schema/messages/wording.ts';
import type { EditedPuzzle, EditOptions } from '../../commands/edit/edit.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, paint, printWarning } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import { addRecipeFlags } from '../recipe-flags.ts';
import * as value from '../values.ts';

type EditFlags = EditOptions & { clear?: string[]; play?: boolean; format: 'text' | 'json' };

export function addEdit(program: Command): void {
  const command = program
    .command('edit')
    .summary('change a puzzle, and keep the rest')
    .description('Changes only what you name. The defaults below apply to an option that you clear.')
    .argument('<puzzle>', 'a .puz file, or a name in the library')
    .option('--name <name>', 'rename it; its scores, saves and link stay', value.nonEmpty)
    .option('--source <file>', 'make it again from this picture or word list', value.path)
    .option(
      '--kind <kind>',
      KINDS.join(', '),
      value.oneOf(KINDS, (one) => factsOf(one).aliases ?? []),
    )
    .option('--clear <options>', 'options to take away, such as title,crop', addNames)
    .option('--out <library>', 'where to look for a name (default: this folder)', value.path)
    .option('--play', 'open the puzzle in the browser')
    .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text');
  addRecipeFlags(command)
    .addHelpText(
      'after',
      examples(
        'edit photo --message "Happy birthday!"',
        'edit photo --crop auto --grid 3',
        'edit puzzles/photo.puz --name day-1 --clear title',
        'edit photo --source ~/Pictures/photo.jpg --grid 4',
      ),
    )
    .action(run);
}

function addNames(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...(value
      .nonEmpty(text)
      .toLowerCase()
      .match(/[^\s,-][^\s,]*/g) ?? []),
  ];
}

async function run(puzzle: string, { clear = [], play, format, ...given }: EditFlags): Promise<void> {
  const clash = clear.find((name) => Object.hasOwn(given, name));
  if (clash) throw new UsageError('optionsClash', `Give either --${clash} or --clear ${clash}, not both.`);
  const fixed = clear.find((name) => ['name', 'source', 'kind', 'out', 'signal'].includes(name));
  if (fixed) throw new UsageError('notClearable', `--${fixed} cannot be cleared.`);
  const options = { ...given, ...Object.fromEntries(clear.map((name) => [name, null])) };

  const { edit } = await import('../../commands/edit/edit.ts');
  const edited = await interruptible((signal) => edit(puzzle, { ...options, signal }));
  if (edited.changed.length === 0 && Object.keys(options).every((name) => name === 'out'))
    throw new UsageError(
      'nothingToChange',
      `Say what to change. For example: ${commandLine('edit', puzzle, '--title', 'Our holiday')}`,
    );
  edited.warnings.forEach(printWarning);
  console.log(format === 'json' ? JSON.stringify(edited, null, 2) : describe(edited));
  if (play) await (await import('../run/play.ts')).play(edited.path, { open: true });
}

function describe({ path, puzzle, changed }: EditedPuzzle): string {
  const { label, shape, contents } = factsOf(puzzle.kind);
  const taken = changed.some((name) => name === 'source' || name === 'kind') ? contents?.(puzzle) : undefined;
  const which = printable(`${typedPath(path)} (${label}, ${shape(puzzle)})${taken ? `, with ${taken}` : ''}`);
  if (changed.length === 0) return `Nothing to change: ${which} is like that already.`;
  const asked = changed.filter((name) => name !== 'picture');
  const lines = [
    asked.length > 0 &&
      `${paint('green', 'Changed', process.stdout)} the ${listOf(asked, 'and')} of ${which}`,
    changed.includes('picture') &&
      `${paint('green', 'Added', process.stdout)} a sharp picture to ${which}. Its scores stay.`,
  ];
  return lines.filter(Boolean).join('\n');
}
