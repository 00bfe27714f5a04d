import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

export function addCut(program: Command): void {
  program
    .command('cut')
    .summary("write a jigsaw's pieces as files")
    .description('Writes each piece as a PNG, a JSON map of the pieces, and an SVG of the cut lines.')
    .argument('<jigsaw>', "a jigsaw's .puz file", value.path)
    .requiredOption('--out <folder>', 'the folder to write into', value.path)
    .addHelpText('after', examples('cut puzzles/photo.puz --out pieces'))
    .action(async (file, options) => (await import('../run/cut.ts')).cut(file, options));
}
