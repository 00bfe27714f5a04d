import type { Command } from 'commander';
import { examples } from '../../system/terminal.ts';
import * as value from '../values.ts';
import { databaseOption } from '../values.ts';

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
    .addOption(databaseOption('keep the site in PostgreSQL, which several servers can share'))
    .option(
      '--trust-proxy <addresses>',
      'proxies on other machines, such as 10.0.0.5,10.0.1.0/24',
      (text, earlier: string[] = []) => [...earlier, ...text.split(',').map((range) => range.trim())],
    )
    .addHelpText(
      'after',
      examples(
        'serve',
        'serve class-puzzles --port 8080',
        'serve --database postgres://puzzles@localhost/puzzles',
      ),
    )
    .action(async (library, options) => (await import('../run/serve.ts')).serve(library, options));
}
