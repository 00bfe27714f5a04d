import type { Attempt, ClassReport, ClassRow } from '../../../schema/api/class.ts';
import { formatDuration, formatHundredths } from '../../../schema/game/score.ts';
import { unitOf } from '../../../schema/kinds/kinds.ts';
import { counted } from '../../../schema/messages/wording.ts';
import { formatClassCsv, formatCsv, listWords, localTime } from '../../commands/scores/csv.ts';
import type { Result } from '../../commands/scores/result.ts';
import type { Scores } from '../../commands/scores/scores.ts';
import { escapeForLog } from '../../system/terminal.ts';
import { formatTable } from './table.ts';

const HEADINGS = ['Puzzle', 'Level', 'Player', 'Result', 'Time', 'Date'];

/** What `scores` prints in each format. */
export const SCORE_FORMATS: Record<'text' | 'csv' | 'json', (all: Scores) => string> = {
  text: (all) => (all.class ? formatClass(all.class) : formatText(all.scores)),
  csv: (all) => (all.class ? formatClassCsv(all.class) : formatCsv(all.scores)),
  json: (all) => `${JSON.stringify(all, null, 2).split('\n').map(escapeForLog).join('\n')}\n`,
};

const MISSED_WORDS_SHOWN = 15;

function formatClass({ puzzles, pupils, notStarted, unmatched, missedWords }: ClassReport): string {
  const table = (headings: string[], rows: string[][]): string =>
    formatTable(
      headings.map(escapeForLog),
      rows.map((cells) => cells.map(escapeForLog)),
    ).join('\n');
  const byPuzzle = (heading: string, rows: ClassRow[]): string =>
    table(
      [heading, ...puzzles.map(({ title }) => title)],
      rows.map(({ name, playedAs, games }) => [
        playedAs.length > 0 ? `${name} (as ${listWords(playedAs)})` : name,
        ...games.map(describe),
      ]),
    );
  const missed = missedWords
    .slice(0, MISSED_WORDS_SHOWN)
    .map(({ word, missedBy, playedBy, puzzle }) => [word, `${missedBy} of ${playedBy}`, puzzle]);
  const parts = [
    byPuzzle('Pupil', pupils),
    notStarted.length > 0
      ? escapeForLog(`Not started (${notStarted.length} of ${pupils.length}): ${listWords(notStarted)}`)
      : 'Everyone has started.',
    unmatched.length > 0 && byPuzzle('Not on the list', unmatched),
    missed.length > 0 && table(['Missed most', 'By', 'Puzzle'], missed),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function describe(game: Attempt | null): string {
  if (!game) return '-';
  return game.outcome === 'solved' ? 'solved' : `${game.outcome} ${game.progress}%`;
}

function formatText(results: readonly Result[]): string {
  if (results.length === 0)
    return 'There are no scores here yet. Games under play and serve record them.\nFor games that were left or helped, add --class with a list of names.\n';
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
    words?.length ? [escapeForLog(`    ${label} ${words.length}: ${listWords(words)}`)] : [],
  );
}
