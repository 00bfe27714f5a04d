import { formatDuration, formatHundredths } from '../../../schema/game/score.ts';
import { unitOf } from '../../../schema/kinds/kinds.ts';
import { counted } from '../../../schema/messages/wording.ts';
import { formatCsv, localTime } from '../../commands/scores/csv.ts';
import type { Result } from '../../commands/scores/result.ts';
import { escapeForLog } from '../terminal.ts';
import { formatTable } from './table.ts';

const HEADINGS = ['Puzzle', 'Level', 'Player', 'Result', 'Time', 'Date'];

/** What `scores` prints in each format. */
export const SCORE_FORMATS = {
  text: formatText,
  csv: formatCsv,
  json: (scores: readonly Result[]) =>
    `${JSON.stringify({ scores }, null, 2).split('\n').map(escapeForLog).join('\n')}\n`,
};

function formatText(results: readonly Result[]): string {
  if (results.length === 0) return 'There are no scores here yet. Games under play and serve record them.\n';
  const [heading, ...rows] = formatTable(
    HEADINGS,
    results.map((result) => cellsOf(result).map(escapeForLog)),
  );
  const lines = results.flatMap((result, index) => [rows[index], ...wordsOf(result)]);
  return `${[heading, ...lines].join('\n')}\n`;
}

function cellsOf(score: Result): string[] {
  const { puzzle, level, player, value, milliseconds, date } = score;
  const { noun, inHundredths } = unitOf(score);
  const result = noun ? counted(value, noun) : 'solved';
  const time = inHundredths ? formatHundredths(milliseconds) : formatDuration(milliseconds);
  return [puzzle, level, player, result, time, localTime(date).slice(0, -3)];
}

function wordsOf({ found, missed }: Result): string[] {
  return Object.entries({ found, missed }).flatMap(([label, words]) =>
    words?.length ? [escapeForLog(`    ${label} ${words.length}: ${words.join(', ')}`)] : [],
  );
}
