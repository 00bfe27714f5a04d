import { type Command, CommanderError } from 'commander';
import { InputError, UsageError } from '../../schema/errors.ts';
import { explainMissingSharp } from '../picture/missing-sharp.ts';
import { explainSystemError } from '../system/system-error.ts';
import { printError } from '../system/terminal.ts';

/** Prints why a command failed and returns the exit code. Only a fault of our own shows a stack trace. */
export function reportFailure(error: unknown): number {
  // commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError || error instanceof UsageError) {
    printError(error.message);
    return error instanceof UsageError ? 2 : 1;
  }
  const explanation = explainSystemError(error) ?? explainMissingSharp(error);
  if (explanation) {
    const { path, dest = path } = error as { path?: string; dest?: string };
    printError(dest ? `${dest}: ${explanation}` : explanation);
  } else {
    printError(`This is a bug in puzzle-tools.\n${error instanceof Error ? error.stack : String(error)}`);
  }
  return 1;
}

/** A reader that has seen enough, such as `head`, is no failure: the command finishes its work unheard. */
export function watchOutput(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = reportFailure(error);
  });
}

/**
 * Without the `--` of `npm start --`, which PowerShell drops, npm takes our flags for its own settings and passes
 * them on only in the environment. The command would then run without them.
 */
export function refuseSwallowedFlags(command: Command): void {
  if (!process.env.PUZZLE_TOOLS_COMMAND || process.argv.slice(2).some((word) => word.startsWith('-'))) return;
  const settingOf = (flag: string): string =>
    `npm_config_${flag.replace(/^--(no-)?/, '').replaceAll('-', '_')}`;
  const lost = command.options.find(({ long }) => long && settingOf(long) in process.env);
  if (!lost) return;
  throw new UsageError(
    'flagSwallowed',
    `npm kept ${lost.long} for itself. Start the command with "npm start --", or in PowerShell with "npm.cmd start --".`,
  );
}
