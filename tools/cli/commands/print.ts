import type { Command } from 'commander';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { wholeNumber } from '../../../schema/make/option-text.ts';
import { counted, printable } from '../../../schema/messages/wording.ts';
import { PRINT_CHOICES, printOptionsOf } from '../../../schema/print/options.ts';
import { ANSWERS } from '../../../schema/print/printer.ts';
import type { PrintOptions } from '../../commands/print/print.ts';
import { typedPath } from '../../system/command-line.ts';
import { examples, notePassedOver, printWarning } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import { describeOption } from '../recipe-flags.ts';
import * as value from '../values.ts';

export function addPrint(program: Command): void {
  const command = program
    .command('print')
    .summary('write worksheets, a book or a laser file')
    .description(
      'Writes puzzles as one PDF of sheets or as a book, or one puzzle as an SVG: a jigsaw for a laser cutter, a word search or crossword for layout elsewhere.',
    )
    .argument('<puzzle...>', value.PUZZLES)
    .requiredOption('--out <file>', 'FILE.pdf or FILE.svg', value.path)
    .option(
      '--paper <paper>',
      "a3, a4, a5, letter, or a size such as 6x9in or 148x210mm (default: your region's)",
    )
    .option(
      '--width <length>',
      'of the finished picture or the SVG, such as 300mm or 12in (default: one page)',
    )
    .option('--answers <where>', 'end, none or only (default: end, and none in an SVG)', value.oneOf(ANSWERS))
    .option(
      '--copies <count>',
      'one for each pupil, numbered, each with its own layout',
      value.parser(wholeNumber),
    )
    .option('--book', 'add a title page, contents, margins for binding, and small solutions at the back')
    .option('--title <text>', "a book's title (default: the collection's)", value.nonEmpty)
    .option('--author <name>', "a book's author (default: the collection's)");
  for (const [name, choices] of PRINT_CHOICES) {
    const help = KINDS.flatMap((kind) =>
      printOptionsOf(kind).flatMap(([other, option]) => (other === name ? describeOption(option) : [])),
    );
    const text = [...new Set(help)].join('\n');
    if (choices.length === 0) command.option(`--${name}`, text);
    else command.option(`--${name} <${name}>`, `${choices.join(', ')}: ${text}`, value.oneOf(choices));
  }
  command
    .option('--force', 'replace a file that puzzle-tools did not write')
    .addHelpText(
      'after',
      examples(
        'print photo --out photo.pdf',
        'print photo --out laser.svg --width 300mm',
        'print animals --out class.pdf --copies 28',
        'print . --out book.pdf --book --paper 6x9in',
      ),
    )
    .action(run);
}

async function run(targets: string[], options: PrintOptions): Promise<void> {
  const { print } = await import('../../commands/print/print.ts');
  const { puzzles, pages, advice, passedOver } = await interruptible((signal) =>
    print(targets, { ...options, signal }),
  );
  notePassedOver(passedOver);
  for (const { path, summary, warnings } of puzzles) {
    for (const warning of warnings) printWarning(`${typedPath(path)}: ${warning}`);
    console.log(printable(`${typedPath(path)}: ${summary}`));
  }
  const size = /\.pdf$/i.test(options.out) ? ` (${counted(pages, 'page')})` : '';
  console.log([`Wrote ${printable(options.out)}${size}.`, ...advice].join(' '));
}
