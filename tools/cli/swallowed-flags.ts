import type { Command } from 'commander';
import { UsageError } from '../../schema/errors.ts';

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
