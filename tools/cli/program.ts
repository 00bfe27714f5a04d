import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { examples, printError } from '../system/terminal.ts';
import { addBuild } from './commands/build.ts';
import { addCopyDatabase } from './commands/copy-database.ts';
import { addCut } from './commands/cut.ts';
import { addEdit } from './commands/edit.ts';
import { addExport } from './commands/export.ts';
import { addInit } from './commands/init.ts';
import { addList } from './commands/list.ts';
import { addMake } from './commands/make.ts';
import { addPlay } from './commands/play.ts';
import { addPrint } from './commands/print.ts';
import { addRemove } from './commands/remove.ts';
import { addScores } from './commands/scores.ts';
import { addServe } from './commands/serve.ts';
import { addSolve } from './commands/solve.ts';
import { addValidate } from './commands/validate.ts';
import { refuseSwallowedFlags, reportFailure } from './failure.ts';

export function createProgram(): Command {
  const program = new Command('puzzle-tools')
    .description(description)
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'show help')
    .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '').trimEnd()) })
    .showHelpAfterError('Add --help to see the options and examples.')
    .addHelpText(
      'after',
      examples(
        'make photo.jpg --grid 3 --play',
        'make week12.csv',
        'export photo --out gift.html',
        'help make',
      ),
    )
    .hook('preSubcommand', (_, command) => refuseSwallowedFlags(command))
    .exitOverride();

  // Every run loads every declaration, so a command imports its work only in its action.
  const groups = {
    'Every day:': [addMake, addPlay, addExport, addPrint],
    'Your puzzles:': [addList, addEdit, addRemove, addValidate],
    'Collections:': [addInit, addBuild],
    'Other tools:': [
      addSolve,
      addCut,
      () => program.helpCommand('help [command]', 'show help for a command'),
    ],
    'Hosting:': [addServe, addScores, addCopyDatabase],
  };
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }

  return program;
}

/** Sets the exit code, and never rejects. */
export async function runProgram(args: string[]): Promise<void> {
  await createProgram()
    .parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' })
    .catch((error: unknown) => {
      process.exitCode = reportFailure(error);
    });
}
