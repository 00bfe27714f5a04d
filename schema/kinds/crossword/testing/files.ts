// Other programs' crossword files, written here so that the tests need none from elsewhere.

import { runMaker } from '../../../../tools/testing/makers.ts';
import { bytesSource } from '../../../source.ts';

export const make = (content, options = {}, label = 'list.txt') =>
  runMaker('crossword', bytesSource(Buffer.from(content), label), options);

export const ROWS = ['CAT.', 'ORES', 'WEAR'];
/** By number, and across before down. */
export const CLUES = ['Pet', 'Milk giver', 'Exist', 'Hot drink', 'Mined rocks', 'Senior, briefly', 'Have on'];

/** The checksums are left at zero, as several programs leave them. */
export function acrossLite({
  rows = ROWS,
  clues = CLUES,
  version = '1.3',
  type = 1,
  secrecy = 0,
  sections = {},
  title = 'Café',
} = {}) {
  const header = Buffer.alloc(0x34);
  header.write('ACROSS&DOWN\0', 2);
  header.write(version, 0x18);
  header.set([rows[0].length, rows.length], 0x2c);
  for (const [index, value] of [clues.length, type, secrecy].entries())
    header.writeUInt16LE(value, 0x2e + 2 * index);
  const texts = [title, 'Ana', '© Ana', ...clues, 'Mind the gap.'].map((text) => `${text}\0`).join('');
  const extras = Object.entries(sections).map(([name, data]) =>
    Buffer.concat([
      Buffer.from(name),
      Buffer.from([data.length, 0, 0, 0]),
      Buffer.from(data),
      Buffer.alloc(1),
    ]),
  );
  return Buffer.concat([
    header,
    Buffer.from(rows.join('') + rows.join('').replace(/[^.]/g, '-'), 'latin1'),
    Buffer.from(texts, version < '2' ? 'latin1' : 'utf8'),
    ...extras,
  ]);
}

export const ACROSS_TEXT = `<ACROSS PUZZLE V2>
<TITLE>
\tCafé
<AUTHOR>
\tAna
<COPYRIGHT>
\t© Ana
<SIZE>
\t4x3
<GRID>
${ROWS.map((row) => `\t${row}\n`).join('')}<ACROSS>
\tPet
\tMined rocks
\tHave on
<DOWN>
\tMilk giver
\tExist
\tHot drink
\tSenior, briefly
<NOTEPAD>
Mind the gap.
`;

export const IPUZ = {
  version: 'http://ipuz.org/v2',
  kind: ['http://ipuz.org/crossword#1'],
  title: 'Caf&eacute;',
  author: '<i>Ana</i>',
  copyright: '© Ana',
  notes: 'Mind<br>the gap.',
  dimensions: { width: 4, height: 3 },
  puzzle: [
    [1, '2', { cell: 3 }, '#'],
    [4, 0, '0', 5],
    [6, 0, 0, 0],
  ],
  solution: ROWS.map((row) => [...row].map((letter) => (letter === '.' ? '#' : letter))),
  clues: {
    'Across:Horizontales': [[1, 'Pet'], ['4', 'Mined rocks'], { number: 6, clue: 'Have on' }],
    Down: [
      [1, 'Milk giver'],
      [2, 'Exist'],
      [3, 'Hot drink'],
      [5, 'Senior, briefly'],
    ],
  },
};

/** IPUZ after a change to a copy of it. */
export function ipuz(change = (_) => {}) {
  const file = structuredClone(IPUZ);
  change(file);
  return JSON.stringify(file);
}
