import { stringify } from 'csv-stringify/sync';
import type { ClassReport, ClassRow } from '../../../schema/api/class.ts';
import { formatHundredths } from '../../../schema/game/score.ts';
import { unitOf } from '../../../schema/kinds/kinds.ts';
import { printable } from '../../../schema/messages/wording.ts';
import type { Result } from './result.ts';

const COLUMNS = ['Puzzle', 'Level', 'Player', 'Result', 'Unit', 'Time', 'Date', 'Found', 'Missed'];

/** Where a formula could start. In much of Europe, Excel ends a cell at a semicolon. */
const FORMULA = /(?<=^|;)(?=\s*[=+\-@＝＋－＠])/g;
/** What Excel would turn into a date or another number, such as "1-2" or "007". */
const NUMBER = /^(?![1-9]\d{0,10}$)\d[\d\s.,:/%e-]*$/i;

/** Excel takes a file for UTF-8 only by its byte-order mark. */
const FOR_EXCEL = { bom: true, record_delimiter: 'windows' } as const;

export function formatCsv(results: readonly Result[]): string {
  const rows = results.map((result) => {
    const { puzzle, level, player, value, milliseconds, date, found, missed } = result;
    const { noun, inHundredths } = unitOf(result);
    return [
      ...[puzzle, level, player].map(asText),
      ...(noun ? [value, `${noun}s`] : [Math.floor(milliseconds / 1000), 'seconds']),
      withHours(milliseconds) + (inHundredths ? formatHundredths(milliseconds).slice(-3) : ''),
      localTime(date),
      ...[found, missed].map((words) => asText(listWords(words ?? []))),
    ];
  });
  return stringify([COLUMNS, ...rows], FOR_EXCEL);
}

/** A row for each name, and two columns for each puzzle, so that a spreadsheet can work with the numbers. */
export function formatClassCsv({ puzzles, pupils, unmatched }: ClassReport): string {
  const headings = puzzles.flatMap(({ title }) => [title, `${title} (%)`].map(asText));
  const cellsOf = ({ name, playedAs, games }: ClassRow, isListed: string): unknown[] => [
    ...[name, isListed, listWords(playedAs)].map(asText),
    ...games.flatMap((game) => [game?.outcome ?? 'not started', game?.progress]),
  ];
  const rows = [...pupils.map((row) => cellsOf(row, 'yes')), ...unmatched.map((row) => cellsOf(row, 'no'))];
  return stringify([['Pupil', 'On the list', 'Played as', ...headings], ...rows], FOR_EXCEL);
}

/** Commas divide them, since a phrase has spaces. One that has a comma itself is in quotation marks. */
export function listWords(words: readonly string[]): string {
  return words.map((word) => (word.includes(',') ? `"${word}"` : word)).join(', ');
}

/** "2026-03-09 14:05:00", in this computer's time zone. */
export function localTime(date: string): string {
  const time = new Date(date);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** A spreadsheet leaves alone what starts with an apostrophe. */
function asText(text: string): string {
  return NUMBER.test(text) ? `'${text}` : printable(text).replace(FORMULA, "'");
}

/** Excel reads "3:07" as hours and minutes. */
function withHours(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
}
