import type { Command } from 'commander';
import { counted, printable } from '../../../schema/messages/wording.ts';
import { examples } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import * as value from '../values.ts';

export function addCopyDatabase(program: Command): void {
  program
    .command('copy-database')
    .summary('move a site from SQLite to PostgreSQL')
    .description(
      "Copies a site's links, scores, comments and rooms into an empty PostgreSQL database, and checks the copy. Stop the site first. The original stays as it is.",
    )
    .argument('[library]', 'the folder that serve was run on (default: this one)', value.path)
    .requiredOption('--to <url>', 'the database; its password may be in PGPASSWORD')
    .addHelpText('after', examples('copy-database /srv/puzzles --to postgres://puzzles@localhost/puzzles'))
    .action(run);
}

async function run(library: string | undefined, { to }: { to: string }): Promise<void> {
  const { copyDatabase } = await import('../../commands/copy-database/copy-database.ts');
  const { parseAddress } = await import('../../store/postgres/address.ts');
  const { rows } = await interruptible((signal) => copyDatabase(library ?? '.', { to, signal }));
  const { puzzles = 0, scores = 0, comments = 0, rooms = 0 } = rows;
  console.log(
    `Copied ${counted(puzzles, 'link')}, ${counted(scores, 'score')}, ${counted(comments, 'comment')} and ${counted(rooms, 'room')} to ${printable(parseAddress(to).label)}, and checked every row.`,
  );
  console.error(
    'From now on, give serve that URL in --database or PUZZLE_TOOLS_DATABASE. The SQLite file is unchanged, and only play uses it.',
  );
}
