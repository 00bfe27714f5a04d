import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';
import { databaseOption } from '../values.ts';

export function addScores(program: Command): void {
  program
    .command('scores')
    .summary("show a class's results")
    .description('Shows every score that play or serve has recorded in a library. The server may be running.')
    .argument(
      '[library]',
      'a folder or its manifest, or a puzzle by name or path (default: this folder)',
      value.path,
    )
    .option('--format <format>', 'text, csv or json', value.oneOf(['text', 'csv', 'json']), 'text')
    .addOption(databaseOption('read the scores of a site that is in PostgreSQL'))
    .addHelpText('after', examples('scores', 'scores puzzles/week-12.puz --format csv > week-12.csv'))
    .action(run);
}

async function run(
  target: string | undefined,
  { format, database }: { format: 'text' | 'csv' | 'json'; database?: string },
): Promise<void> {
  const { scores } = await import('../../commands/scores/scores.ts');
  const { SCORE_FORMATS } = await import('../reports/scores.ts');
  process.stdout.write(
    SCORE_FORMATS[format]((await scores(target, { database: database || undefined })).scores),
  );
}
