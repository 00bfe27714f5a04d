import type { Command } from 'commander';
import type { ValidateOptions } from '../../commands/validate/validate.ts';
import { escapeForLog, examples, notePassedOver, printError } from '../../system/terminal.ts';
import type { FORMATS } from '../reports/formats.ts';
import * as value from '../values.ts';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .summary('check .puz files and their images')
    .description('Reports every fault of each .puz file. Exits 1 on an error, or when nothing matches.')
    .argument('[puzzle...]', `${value.PUZZLES} (default: this folder)`)
    .option(
      '--format <format>',
      'text, json, github or sarif',
      value.oneOf(['text', 'json', 'github', 'sarif']),
      'text',
    )
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'mend encodings, the classic layout and the spelling of paths')
    .option('--allow-empty', 'pass when a folder or glob has no puzzles')
    .addHelpText(
      'after',
      examples('validate', 'validate "class/**/*.puz" --strict --format github', "validate '!drafts'"),
    )
    .action(run);
}

async function run(
  typed: string[],
  { format, ...options }: ValidateOptions & { format: keyof typeof FORMATS },
): Promise<void> {
  const { checkTargets } = await import('../../commands/validate/validate.ts');
  const { FORMATS } = await import('../reports/formats.ts');

  // Unlike the API, which rejects, this goes on past a target that matches nothing.
  const { reports, failures, passedOver } = await checkTargets(typed, options);
  process.stdout.write(
    FORMATS[format](reports, passedOver)
      .map((line) => `${line}\n`)
      .join(''),
  );
  notePassedOver(passedOver);
  if (format === 'text' && reports.length + failures.length === 0)
    console.log('There is no .puz file to check.');
  for (const failure of failures) printError(escapeForLog(failure));
  if (failures.length > 0 || reports.some(({ valid }) => !valid)) process.exitCode = 1;
}
