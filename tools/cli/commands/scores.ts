import type { Command } from 'commander';
import type { ScoresOptions } from '../../commands/scores/scores.ts';
import { examples } from '../../system/terminal.ts';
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
    .option('--class <file>', 'show the pupils of this list (CSV, .xlsx or text) by puzzles', value.path)
    .option('--format <format>', 'text, csv or json', value.oneOf(['text', 'csv', 'json']), 'text')
    .addOption(databaseOption('read the scores of a site that is in PostgreSQL'))
    .addHelpText(
      'after',
      examples('scores', 'scores --class names.csv', 'scores puzzles/week-12.puz --format csv > week-12.csv'),
    )
    .action(run);
}

async function run(
  target: string | undefined,
  { format, ...options }: ScoresOptions & { format: 'text' | 'csv' | 'json' },
): Promise<void> {
  const { scores } = await import('../../commands/scores/scores.ts');
  const { SCORE_FORMATS } = await import('../reports/scores.ts');
  process.stdout.write(
    SCORE_FORMATS[format](await scores(target, { ...options, database: options.database || undefined })),
  );
}
