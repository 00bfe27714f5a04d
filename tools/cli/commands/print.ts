import type { Command } from 'commander';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { counted, printable } from '../../../schema/messages/wording.ts';
import { PRINT_CHOICES, printOptionsOf } from '../../../schema/print/options.ts';
import type { PrintOptions } from '../../commands/print/print.ts';
import { typedPath } from '../../system/command-line.ts';
import { interruptible } from '../progress.ts';
import { describeOption } from '../recipe-flags.ts';
import { examples, notePassedOver, printWarning } from '../terminal.ts';
import * as value from '../values.ts';

export function addPrint(program: Command): void {
  const command = program
    .command('print')
    .summary('write puzzles for a printer or a laser cutter')
    .description('Writes puzzles as one PDF to print at true size, or a jigsaw as an SVG for a laser cutter.')
    .argument('<puzzle...>', value.PUZZLES)
    .requiredOption('--out <file>', 'FILE.pdf or FILE.svg', value.path)
    .option(
      '--paper <paper>',
      "a4, a3 or letter (default: your region's)",
      value.oneOf(['a4', 'a3', 'letter']),
    )
    .option('--width <length>', "the finished picture's width, such as 300mm or 12in (default: one page)");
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
        'print . --out term.pdf --level easy',
      ),
    )
    .action(run);
}

async function run(targets: string[], options: PrintOptions): Promise<void> {
  const { print } = await import('../../commands/print/print.ts');
  const { puzzles, pages, passedOver } = await interruptible((signal) =>
    print(targets, { ...options, signal }),
  );
  notePassedOver(passedOver);
  for (const { path, summary, warnings } of puzzles) {
    for (const warning of warnings) printWarning(`${typedPath(path)}: ${warning}`);
    console.log(printable(`${typedPath(path)}: ${summary}`));
  }
  const advice = /\.pdf$/i.test(options.out)
    ? ` (${counted(pages, 'page')}). Print it at 100%, not "fit to page".`
    : '. Print the layer "Picture", and cut the layer "Cut".';
  console.log(`Wrote ${printable(options.out)}${advice}`);
}
