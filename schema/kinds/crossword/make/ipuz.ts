/** @needs maker */

// Reads and writes ipuz, the open JSON format. Nothing in a file is trusted to have the type that the format gives it.
import { decodeHTML, escapeText } from 'entities';
import { capitals } from '../../../lists/alphabet.ts';
import { type Coded, coded } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import { type CrosswordPuzzle, titleOf } from '../../../puz/puzzle.ts';
import shared from '../../../puz/shared.schema.json' with { type: 'json' };
import { DIRECTIONS, type Direction, gridOf, keyOf, type Square, stepFrom } from '../grid.ts';
import { type Cell, checkSize, type Imported, type Run, refuse, runsIn } from './imported.ts';

/** The format has no field for this, and asks that a program's own start with its name. */
const LANGUAGE = 'puzzle-tools:language';

type Fields = Record<string, unknown>;

/** A list of words never starts as JSON does, or as the function call that older files wrap it in. */
export function isIpuz(start: string): boolean {
  return /^\s*(ipuz\s*\(\s*)?\{\s*"/.test(start);
}

export function readIpuz(text: string): Imported {
  const file = parse(text);
  const kinds = [file.kind].flat().map(textOf);
  if (!kinds.some((kind) => /ipuz\.org\/crossword/.test(kind))) refuse(coded('notACrossword'));
  if (kinds.some((kind) => kind.includes('diagramless'))) refuse(coded('crosswordDiagramless'));
  if (kinds.some((kind) => kind.includes('arrowword'))) refuse(coded('crosswordArrows'));
  const clues = cluesIn(file);
  const { squares, warnings } = squaresIn(file);
  const cells = squares.map((line) => line.map((square) => square?.cell));

  const runs = runsIn(cells).map((run) => {
    // Clues refer to each other by number, so the file's numbers must be the usual ones.
    if (squares[run.row]?.[run.column]?.label !== String(run.number)) refuse(coded('crosswordUnclued'));
    const key = `${run.number} ${run.direction}`;
    const clue =
      clues.get(key) ??
      refuse(coded('importedClueMissing', { number: run.number, direction: run.direction }));
    clues.delete(key);
    return { ...run, ...readClue(clue, run) };
  });
  if (clues.size > 0) refuse(coded('crosswordUnclued'));

  const joined = (...names: string[]): string =>
    names
      .map((name) => plain(file[name]))
      .filter(Boolean)
      .join(' ');
  const language = textOf(file[LANGUAGE]);
  return {
    cells,
    runs,
    texts: {
      title: joined('title'),
      author: joined('author'),
      credit: joined('copyright'),
      notes: joined('intro', 'notes'),
      message: joined('explanation'),
    },
    language: new RegExp(shared.definitions.language.pattern).test(language) ? language : undefined,
    warnings,
  };
}

function parse(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)));
  } catch {
    refuse(coded('crosswordDamaged'));
  }
}

function fieldsOf(value: unknown): Fields {
  return value instanceof Object && !Array.isArray(value) ? (value as Fields) : {};
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** The format's texts are HTML. A lone "<", as in "a < b", is text. */
function plain(html: unknown): string {
  return decodeHTML(
    textOf(html)
      .replace(/<\/?(br|p|div|li)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, ''),
  ).trim();
}

function squaresIn(file: Fields): {
  squares: ({ cell: Cell; label: string } | undefined)[][];
  warnings: Coded[];
} {
  const { width, height } = fieldsOf(file.dimensions);
  const [columns, rows] = [Number(textOf(width)), Number(textOf(height))];
  checkSize(columns, rows);
  if (itemsOf(file.puzzle).length !== rows) refuse(coded('crosswordDamaged'));
  const block = textOf(file.block) || '#';
  let isShaded = false;
  const squares = itemsOf(file.puzzle).map((line, row) =>
    Array.from({ length: columns }, (_, column) => {
      const given = itemsOf(line)[column];
      const { cell = given, style: named, value } = fieldsOf(given);
      if (given === undefined) refuse(coded('crosswordDamaged'));
      if (cell === null || textOf(cell) === block) return undefined;
      const style = fieldsOf(typeof named === 'string' ? fieldsOf(file.styles)[named] : named);
      if (style.barred) refuse(coded('crosswordBarred'));
      if (textOf(value)) refuse(coded('crosswordGivenLetters'));
      const answer = itemsOf(itemsOf(file.solution)[row])[column];
      const text = textOf(fieldsOf(answer).value ?? answer).trim();
      if (text === '' || text === block || answer === (file.empty ?? 0)) refuse(coded('crosswordNoSolution'));
      const hasShade = Boolean(style.highlight) || !/^(#?f{6})?$/i.test(textOf(style.color));
      isShaded ||= hasShade;
      return { cell: { text, isCircled: Boolean(style.shapebg) || hasShade }, label: textOf(cell) };
    }),
  );
  return { squares, warnings: isShaded ? [coded('shadesAsCircles')] : [] };
}

/** By "1 across". A heading may carry a label, as in "Across:Horizontales". */
function cluesIn(file: Fields): Map<string, Fields> {
  const clues = new Map<string, Fields>();
  const continued: [string, Fields][] = [];
  for (const [heading, list] of Object.entries(fieldsOf(file.clues))) {
    if (itemsOf(list).length === 0) continue;
    const direction =
      directionOf(heading) ?? refuse(coded('crosswordDirection', { heading: quote(heading) }));
    for (const item of itemsOf(list)) {
      const clue: Fields = Array.isArray(item) ? { number: item[0], clue: item[1] } : fieldsOf(item);
      const number = Number.parseInt(textOf(clue.number ?? itemsOf(clue.numbers)[0]), 10);
      if (clues.has(`${number} ${direction}`)) refuse(coded('crosswordUnclued'));
      clues.set(`${number} ${direction}`, clue);
      // An answer that goes on in other words has one clue, to which those point.
      for (const part of itemsOf(clue.continued).map(fieldsOf)) {
        const key = `${textOf(part.number)} ${directionOf(textOf(part.direction)) ?? direction}`;
        continued.push([key, { clue: `→ ${number}` }]);
      }
    }
  }
  return new Map([...continued, ...clues]);
}

function directionOf(heading: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === heading.split(':')[0]?.toLowerCase());
}

function readClue(
  { clue, cells, answer, enumeration }: Fields,
  run: Run,
): { clue: string; spelling: string } {
  // Programs differ on whether these count from 0 or 1, so only the shape is compared.
  const listed = itemsOf(cells).map((cell) => itemsOf(cell).map((part) => Number(textOf(part))));
  const [[column = 0, row = 0] = []] = listed;
  const follows = (step: number): boolean =>
    keyOf({ column: listed[step]?.[0] ?? -1, row: listed[step]?.[1] ?? -1 }) ===
    keyOf(stepFrom({ row, column }, run.direction, step));
  if (listed.length > 0 && !run.cells.every((_, step) => follows(step))) refuse(coded('crosswordUnclued'));

  const [text, spelling, parts] = [plain(clue), textOf(answer), textOf(enumeration).trim()];
  const isTold = parts === String(run.cells.length) || /[\s\p{Pd}]/u.test(spelling) || /\d\)$/.test(text);
  return { clue: parts && !isTold ? `${text} (${parts.replace(/(?<=\d) (?=\d)/g, ',')})` : text, spelling };
}

export function writeIpuz(puzzle: CrosswordPuzzle): string {
  const { rows, columns, squares, words } = gridOf(puzzle);
  const { language } = puzzle;
  const bySpot = new Map(squares.map((square) => [keyOf(square), square]));
  // A square may itself hold the usual mark of a block.
  const block = squares.some(({ text }) => text === '#') ? '[]' : '#';
  const table = (cellOf: (square: Square) => unknown): unknown[][] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const square = bySpot.get(keyOf({ row, column }));
        return square ? cellOf(square) : block;
      }),
    );
  const html = (text: string | undefined): string | undefined => text && escapeText(text);
  const cluesOf = (way: Direction): object[] =>
    words
      .filter(({ direction }) => direction === way)
      .map(({ number, clue, spelling, parts }) => ({
        number,
        clue: html(clue),
        answer: spelling,
        enumeration: parts,
      }));
  const file = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    origin: 'puzzle-tools',
    title: html(titleOf(puzzle)),
    author: html(puzzle.author),
    copyright: html(puzzle.credit),
    notes: html(puzzle.notes),
    explanation: html(puzzle.message),
    [LANGUAGE]: language,
    dimensions: { width: columns, height: rows },
    block,
    showenumerations: words.some(({ parts }) => parts),
    puzzle: table(({ number = 0, isCircled }) =>
      isCircled ? { cell: number, style: { shapebg: 'circle' } } : number,
    ),
    solution: table(({ text }) => capitals(text, language)),
    clues: { Across: cluesOf('across'), Down: cluesOf('down') },
  };
  return `${JSON.stringify(file)}\n`;
}
