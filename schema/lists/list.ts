import { InputError } from '../errors.ts';
import type { ReadAsset } from '../game/rules.ts';
import { type Coded, coded, inFile, joinReasons } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import type { Source } from '../source.ts';
import { baseOf, foreignLetterIn, strangerIn, tilesOf, UNNAMED } from './alphabet.ts';
import { type ColumnOptions, type Columns, chooseColumns } from './columns.ts';
import { countWords } from './decoration.ts';
import { type Dictionary, loadDictionary } from './dictionary.ts';
import { findWords } from './entries.ts';
import { atLine, most, type Place, type Remark, type Table, type WordRow } from './rows.ts';
import { readTable } from './table.ts';
import { matchIn } from './trie.ts';
import { judgeWord } from './usable.ts';

export { atLine };

export interface ListOptions extends ColumnOptions {
  sheet?: Place;
}

/** What a kind asks of a list. */
export interface ListTerms {
  readAsset: ReadAsset;
  mostWords: number;
  /** In tiles, where a puzzle has room for fewer than any word may have. */
  longest?: number;
}

export interface Entry extends WordRow {
  /** Two words may have the same, as "papa" and "papá" do. */
  tiles: string;
}

export interface WordList {
  entries: Entry[];
  /** The one that was asked for. Without one it is `UNNAMED` if English tiles would change a word. */
  language: string | undefined;
  warnings: Coded[];
}

/** All that was made of a table, for a page that shows it. */
export interface Survey {
  columns: Columns;
  rows: (WordRow & ({ tiles: string } | { refusal: Coded }))[];
  language: string | undefined;
  remarks: Remark[];
  /** Why the list as a whole cannot be used. */
  fault?: Coded;
}

const REASONS_SHOWN = 10;
/** Among single words, an entry of more words than this is an instruction or a stray clue. */
const LONGEST_STRAY_PHRASE = 3;

/** The accented letters that Windows-1252 has for each language. Any other in such a file is a misreading. */
const WESTERN_LETTERS: Record<string, string> = {
  ...{ es: 'áéíñóúü', gl: 'áéíïñóúü', ca: 'àçèéíïòóúü', pt: 'àáâãçéêíóôõúü', it: 'àèéìíîòóùú' },
  ...{ fr: 'àâæçèéêëîïôœùûüÿ', de: 'äéößü', nl: 'áäèéêëíïóöúü', ga: 'áéíóú', tr: 'âçîöûü' },
  ...{ sv: 'äåéö', fi: 'äåöšž', da: 'åæéø', nb: 'åæéòôø', nn: 'åæéòôø', no: 'åæéòôø', is: 'áæðéíóöúýþ' },
};
const CLUE_LETTERS = 'àáâãäçèéêëìíîïñòóôõöœßùúûüªº';

/** The words of a list with their clues, and a warning for each choice or omission. Throws an InputError. */
export async function readList(source: Source, options: ListOptions, terms: ListTerms): Promise<WordList> {
  const { label } = source;
  const table = await readTable(source, options.sheet);
  const { rows, language, remarks, fault } = await surveyTable(table, options, terms).catch((error) => {
    throw error instanceof InputError ? new InputError(inFile(label, error.reason)) : error;
  });
  const refusals = rows.flatMap((row) => ('refusal' in row ? { line: row.line, reason: row.refusal } : []));
  const told = (some: Remark[]): Coded[] =>
    some.sort((a, b) => a.line - b.line).map(({ line, reason }) => atLine(label, line, reason));
  if (fault) {
    const causes = /^(noUsableWord|mostLinesUnusable)$/.test(fault.code) ? [...remarks, ...refusals] : [];
    throw new InputError(joinReasons(inFile(label, fault), ...told(causes).slice(0, REASONS_SHOWN)));
  }
  return {
    entries: rows.filter((row) => 'tiles' in row),
    language,
    warnings: [
      ...notesOn(table, options).map((note) => inFile(label, note)),
      ...told([...remarks, ...refusals]),
    ],
  };
}

function notesOn({ sheets, isUnicode }: Table, { sheet }: ListOptions): Coded[] {
  if (!isUnicode) return [coded('listNotUtf8')];
  if (!sheets || sheets.names.length < 2 || sheet !== undefined) return [];
  return [coded('oneSheet', { sheet: quote(sheets.chosen), sheets: sheets.names.map(quote).join(', ') })];
}

/** Throws an InputError if a column that was asked for is not there. */
export async function surveyTable(table: Table, options: ListOptions, terms: ListTerms): Promise<Survey> {
  const columns = chooseColumns(table, options);
  const found = findWords(columns);
  const remarks = [...columns.remarks, ...found.remarks];
  const written = withoutRepeats(found.rows, remarks);

  const asked = options.language === UNNAMED ? undefined : options.language;
  const named = await loadDictionary(terms.readAsset, asked);
  const foreign = asked ? undefined : written.find(({ word }) => isForeign(word, named));
  if (foreign)
    remarks.push({ line: foreign.line, reason: coded('foreignLetters', { word: quote(foreign.word) }) });
  const language = foreign ? UNNAMED : asked;

  const isPhrases =
    columns.isDeclared || written.filter(({ word }) => countWords(word) > 2).length > written.length / 4;
  const rows = written.map((row) => {
    const verdict = judgeWord(row.word, { language, longest: terms.longest, isBlocked: named.isBlocked });
    const isStray =
      'tiles' in verdict && !isPhrases && !row.clue && countWords(row.word) > LONGEST_STRAY_PHRASE;
    return { ...row, ...(isStray ? { refusal: coded('sentence', { word: quote(row.word) }) } : verdict) };
  });
  const entries = rows.filter((row) => 'tiles' in row);
  const misread = table.isUnicode ? undefined : findMisread(written, asked, named);
  return {
    columns,
    rows,
    language,
    remarks: [...remarks, ...noteTwins(entries)],
    fault: misread ?? faultOf(rows, entries.length, terms.mostWords),
  };
}

function faultOf(rows: Survey['rows'], count: number, limit: number): Coded | undefined {
  if (count === 0) return coded('noUsableWord');
  if (count > limit) return coded('tooManyWords', { count, limit });
  if (!most(rows, (row) => 'refusal' in row)) return undefined;
  return coded('mostLinesUnusable', { count: rows.length - count, total: rows.length });
}

function withoutRepeats(rows: WordRow[], remarks: Remark[]): WordRow[] {
  const firsts = new Map<string, WordRow>();
  for (const row of rows) {
    const key = row.word.toLowerCase();
    const first = firsts.get(key);
    if (!first || (!first.clue && row.clue)) firsts.set(key, { ...row, ...first });
    else if (row.clue && row.clue !== first.clue)
      remarks.push({
        line: row.line,
        reason: coded('repeated', { word: quote(row.word), line: first.line }),
      });
  }
  return [...firsts.values()];
}

function noteTwins(entries: Entry[]): Remark[] {
  const firsts = new Map(entries.toReversed().map(({ tiles, word }) => [tiles, word]));
  return entries
    .filter(({ tiles, word }) => firsts.get(tiles) !== word)
    .map(({ line, word, tiles }) => ({
      line,
      reason: coded('sameTiles', { word: quote(word), other: quote(firsts.get(tiles)) }),
    }));
}

/** Whether English tiles would make another word of it: "año", but neither "café" nor "jalapeño". */
function isForeign(word: string, english: Dictionary): boolean {
  // A short word is English by chance, as "Bär" would be.
  const isBorrowed = (part: string): boolean =>
    part.length > 5 && /[ñç]/.test(part) && isKnown(part, english);
  return word
    .split(/[\s-]+/)
    .some(
      (part) => foreignLetterIn(part) && !strangerIn(tilesOf(part, UNNAMED), UNNAMED) && !isBorrowed(part),
    );
}

function isKnown(word: string, { trie }: Dictionary): boolean {
  return trie !== undefined && matchIn(trie, tilesOf(word)) === 'word';
}

/** Text in any other single-byte encoding also reads as Windows-1252, with letters that its language lacks. */
function findMisread(
  rows: WordRow[],
  language: string | undefined,
  dictionary: Dictionary,
): Coded | undefined {
  const own = WESTERN_LETTERS[baseOf(language)] ?? '';
  const strangerAmong = (text: string, letters: string): string | undefined =>
    text
      .match(/[^\0-\x7f\P{L}]|(?<=\p{L})[\x81-\xb3\xb5\xb6\xb8-\xbf](?=\p{L})/gu)
      ?.find((one) => !letters.includes(one.toLowerCase()));
  for (const { line, word, clue = '' } of rows) {
    const inWord =
      baseOf(language) === 'en' && isKnown(word, dictionary) ? undefined : strangerAmong(word, own);
    const letter = inWord ?? strangerAmong(clue, own + CLUE_LETTERS);
    if (letter)
      return coded('listMisread', { line, text: quote(inWord ? word : clue), letter: quote(letter) });
  }
  return undefined;
}
