// Reads Across Lite's two formats: the binary .puz, and the text from which that is compiled.

import { decodeText, splitLines } from '../../../decode.ts';
import { textAt } from '../../../images/cursor.ts';
import { coded } from '../../../messages/coded.ts';
import { acrossLiteStart } from '../../../puz/foreign.ts';
import { type Cells, checkSize, type Imported, refuse, runsIn } from './imported.ts';

/** Offsets in the header. The solution follows it, then the solver's letters, the texts and any extra sections. */
const HEADER = { columns: 0x2c, rows: 0x2d, clues: 0x2e, type: 0x30, secrecy: 0x32, length: 0x34 };
const DIAGRAMLESS = 0x400;
const NO_SOLUTION = 2;
const CIRCLED = 0x80;

export function readAcrossLite(bytes: Uint8Array): Imported {
  const start = acrossLiteStart(bytes);
  return start === undefined ? readText(decodeText(bytes).text) : readBinary(bytes.subarray(start));
}

function damaged(): never {
  refuse(coded('crosswordDamaged'));
}

/** Many programs write wrong checksums, and Across Lite's rivals open their files, so those are not compared. */
function readBinary(bytes: Uint8Array): Imported {
  if (bytes.length < HEADER.length) damaged();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const secrecy = view.getUint16(HEADER.secrecy, true);
  if (view.getUint16(HEADER.type, true) & DIAGRAMLESS) refuse(coded('crosswordDiagramless'));
  if (secrecy !== 0) refuse(coded(secrecy === NO_SOLUTION ? 'crosswordNoSolution' : 'crosswordLocked'));
  const [columns, rows] = [view.getUint8(HEADER.columns), view.getUint8(HEADER.rows)];
  checkSize(columns, rows);

  let at = HEADER.length + 2 * columns * rows;
  function nextText(isOptional = false): string {
    const end = bytes.indexOf(0, at);
    if (end < 0) return isOptional ? '' : damaged();
    const text = decode(bytes.subarray(at, end));
    at = end + 1;
    return text;
  }
  const [title, author, credit] = [nextText(), nextText(), nextText()];
  const clues = Array.from({ length: view.getUint16(HEADER.clues, true) }, () => nextText());
  const notes = nextText(true);
  const sections = sectionsIn(bytes.subarray(at));

  const table = decode(sections.get('RTBL') ?? new Uint8Array()).matchAll(/(\d{1,3}):([^;]*)/g);
  const rebuses = new Map([...table].map(([, key, text]) => [Number(key) + 1, text]));
  const cells: Cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const square = row * columns + column;
      const letter = decode(bytes.subarray(HEADER.length + square, HEADER.length + square + 1));
      if (letter === ':') refuse(coded('crosswordDiagramless'));
      if (letter === '.') return undefined;
      const rebus = sections.get('GRBS')?.[square];
      const isCircled = ((sections.get('GEXT')?.[square] ?? 0) & CIRCLED) !== 0;
      return { text: rebus ? (rebuses.get(rebus) ?? damaged()) : letter, isCircled };
    }),
  );
  const runs = runsIn(cells);
  if (runs.length !== clues.length)
    refuse(coded('crosswordClueCount', { clues: clues.length, words: runs.length }));
  return {
    cells,
    runs: runs.map((run, index) => ({ ...run, clue: clues[index] as string })),
    texts: { title, author, credit, notes },
    warnings: [],
  };
}

/** Text is UTF-8 from version 2 on, and Latin-1 as Windows writes it before. */
function decode(bytes: Uint8Array): string {
  return decodeText(bytes).text;
}

/** Each is a name of four capitals, a length, a checksum, the data and a zero. What follows the last is padding. */
function sectionsIn(bytes: Uint8Array): Map<string, Uint8Array> {
  const sections = new Map<string, Uint8Array>();
  for (let at = 0; /^[A-Z]{4}$/.test(textAt(bytes, at, 4)); ) {
    const end = at + 8 + (bytes[at + 4] ?? 0) + 256 * (bytes[at + 5] ?? 0);
    if (end > bytes.length) damaged();
    sections.set(textAt(bytes, at, 4), bytes.subarray(at + 8, end));
    at = end + 1;
  }
  return sections;
}

function readText(text: string): Imported {
  const sections = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of splitLines(text).map((one) => one.trim())) {
    const tag = /^<([A-Z]+)>$/.exec(line)?.[1];
    if (tag) current = [];
    if (tag) sections.set(tag, current);
    else if (line !== '') current.push(line);
  }
  const linesOf = (tag: string): string[] => sections.get(tag) ?? [];
  const grid = linesOf('GRID').map((line) => [...line]);
  checkSize(grid[0]?.length ?? 0, grid.length);
  if (grid.some(({ length }) => length !== grid[0]?.length)) damaged();
  if (grid.flat().includes(':')) refuse(coded('crosswordDiagramless'));

  // Under REBUS, "1:HEART:H" says what a mark in the grid stands for, and "MARK;" that small letters are circled.
  const rebuses = new Map(linesOf('REBUS').map((line) => line.split(':') as [string, string]));
  const cells: Cells = grid.map((line) =>
    line.map((mark) =>
      mark === '.'
        ? undefined
        : {
            text: rebuses.get(mark) ?? mark.toUpperCase(),
            isCircled: rebuses.has('MARK;') && /[a-z]/.test(mark),
          },
    ),
  );
  const all = runsIn(cells);
  const runs = (['across', 'down'] as const).flatMap((way) => {
    const [own, clues] = [all.filter(({ direction }) => direction === way), linesOf(way.toUpperCase())];
    if (own.length !== clues.length)
      refuse(coded('crosswordClueCount', { clues: clues.length, words: own.length }));
    return own.map((run, index) => ({ ...run, clue: clues[index] as string }));
  });
  const [title, author, credit, notes] = ['TITLE', 'AUTHOR', 'COPYRIGHT', 'NOTEPAD'].map((tag) =>
    linesOf(tag).join(' '),
  );
  return { cells, runs, texts: { title, author, credit, notes }, warnings: [] };
}
