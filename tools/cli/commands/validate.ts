import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .summary('check .puz files and their images')
    .description('Reports every fault of each .puz file. Exits 1 on an error, or when nothing matches.')
    .argument('[file...]', 'files, folders or globs (default: the puzzles in this folder)')
    .option(
      '--format <format>',
      'text, json, github or sarif',
      value.oneOf(['text', 'json', 'github', 'sarif']),
      'text',
    )
    .option('--strict', 'fail on warnings too')
    .addHelpText('after', examples('validate', 'validate "class/**/*.puz" --strict --format github'))
    .action(async (targets, options) => (await import('../run/validate.ts')).validate(targets, options));
}
