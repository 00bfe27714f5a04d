import type { Command } from 'commander';
import { printable } from '../../../schema/messages/wording.ts';
import { examples } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import * as value from '../values.ts';

export function addCut(program: Command): void {
  program
    .command('cut')
    .summary("write a jigsaw's pieces as files")
    .description('Writes each piece as a PNG, a JSON map of the pieces, and an SVG of the cut lines.')
    .argument('<jigsaw>', "a jigsaw's name or .puz file", value.path)
    .requiredOption('--out <folder>', 'the folder to write into', value.path)
    .option('--force', 'replace files that puzzle-tools did not write')
    .addHelpText('after', examples('cut photo --out pieces'))
    .action(run);
}

async function run(file: string, { out, force }: { out: string; force?: boolean }): Promise<void> {
  const { cut } = await import('../../commands/cut/cut.ts');
  const { count, pieces, map, lines } = await interruptible((signal) => cut(file, { out, force, signal }));
  console.log(printable(`Cut ${count} pieces into ${pieces}, with the map ${map} and the lines ${lines}`));
}
