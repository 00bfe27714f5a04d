import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

export function addServe(program: Command): void {
  program
    .command('serve')
    .summary('host a library for other people')
    .description('Runs a puzzle site for a family, a class or a club.')
    .argument('[library]', 'a folder of puzzles (default: this one)', value.path)
    .option(
      '--host <host>',
      'the address to listen on (default: 0.0.0.0, every IPv4 address)',
      value.nonEmpty,
    )
    .option('--port <n>', 'the port (default: 5001, or the next free one)', value.port)
    .addHelpText('after', examples('serve', 'serve class-puzzles --port 8080'))
    .action(async (library, options) => (await import('../run/serve.ts')).serve(library, options));
}
