import type { Command } from 'commander';
import { examples } from '../../system/terminal.ts';
import * as value from '../values.ts';

export function addPlay(program: Command): void {
  program
    .command('play')
    .summary('play in the browser')
    .description(
      'Opens the player on this computer only. With no puzzles in the library it offers the samples.',
    )
    .argument(
      '[library]',
      'a folder or its manifest, or a puzzle by name or path (default: this folder)',
      value.path,
    )
    .option('--port <n>', 'the port (default: 5001, or the next free one)', value.port)
    .option('--no-open', 'print the address without opening a browser')
    .addHelpText('after', examples('play', 'play photo'))
    .action(async (target, options) => (await import('../run/play.ts')).play(target, options));
}
