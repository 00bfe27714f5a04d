import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

export function addSolve(program: Command): void {
  program
    .command('solve')
    .summary('solve a sliding board')
    .description('Prints the moves that solve a sliding board. A letter is the way that the tile moves.')
    .argument('[board...]', 'rows divided by /, with 0 for the blank')
    .option('--file <boards>', 'a file of boards, one a line; - reads standard input', value.path)
    .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text')
    .addHelpText('after', examples('solve "8 6 7/2 5 4/3 0 1"', 'solve --file boards.txt --format json'))
    .action(async (board, options) => (await import('../run/solve.ts')).solve(board, options));
}
