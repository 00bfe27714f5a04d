#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError, UsageError } from './errors.ts';

const program = new Command('puzzle-tools').exitOverride();

program
  .command('make [source...]')
  .action(async (sources, options) => (await import('./commands/make.ts')).make(sources, options));
program
  .command('validate [file...]')
  .option('--format <format>', 'text, json, github or sarif', 'text')
  .option('--strict')
  .action(async (targets, options) => (await import('./commands/validate.ts')).validate(targets, options));
program
  .command('play [library]')
  .option('--port <n>', 'port', Number)
  .option('--no-open')
  .action(async (target, options) => (await import('./commands/play.ts')).play(target, options));
program
  .command('solve [board...]')
  .option('--file <boards>')
  .option('--format <format>', 'text or json', 'text')
  .action(async (board, options) => (await import('./commands/solve.ts')).solve(board, options));
program
  .command('export [library...]')
  .requiredOption('--out <path>')
  .action(async (targets, options) => (await import('./commands/export.ts')).exportPuzzles(targets, options));
program
  .command('cut <jigsaw>')
  .requiredOption('--out <folder>')
  .action(async (file, options) => (await import('./commands/cut.ts')).cut(file, options));
program
  .command('serve [library]')
  .option('--host <host>')
  .option('--port <n>', 'port', Number)
  .action(async (library, options) => (await import('./commands/serve.ts')).serve(library, options));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError || error instanceof UsageError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  } else throw error;
});
