import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { readBoardFile } from './board-file.ts';
import { formatBoard, readBoard } from './notation.ts';

const BOARDS = ['8 6 7/2 5 4/3 0 1', '1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12', '0 1/3 2'];
const clean = `${BOARDS.join('\n')}\n`;
const each = (write, between = '\n') => BOARDS.map(write).join(between);

async function read(content) {
  const file = join(tempFolder(), 'boards.txt');
  writeFileSync(file, content);
  return (await readBoardFile(file)).map(({ line, text }) => {
    const reading = readBoard(text);
    return reading.ok ? formatBoard(reading.position) : `${line}: ${reading.reason}`;
  });
}

it.each([
  ['Windows line ends and a byte-order mark', `\ufeff${clean.replaceAll('\n', '\r\n')}\x1a`],
  ['old Mac line ends', clean.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['comments and empty lines', `# 1 2 3 4\n\n${each((board) => `  ${board} // deep`, '\n\n')}`],
  ['a title and a header', `Boards of 2026\nboard\tlength\n${each((board) => `${board}\t31`)}`],
  ['an index before and a note after', each((board, index) => `${index},${board},from a book`)],
  ['labels', each((board, index) => `Board ${index}: ${board}`)],
  ['quoted cells and empty rows', `${each((board) => `"${board.replaceAll(' ', ',')}",31`)}\n,\n`],
  ['semicolons between columns', each((board) => `${board};31;`)],
  ['a tile a column', each((board) => board.replace(/[ /]/g, ','))],
  ['a tile a column, with semicolons', each((board) => board.replace(/[ /]/g, ';'))],
  ['a row a line', each((board) => board.replaceAll('/', '\n'), '\n\n')],
  [
    'a row a line, with nothing between boards',
    each((board) => board.replaceAll('/', '\n').replaceAll(' ', '\t')),
  ],
  [
    'a row a line, with semicolons',
    each((board) => board.replaceAll('/', '\n').replaceAll(' ', ';'), '\n\n'),
  ],
  ['a JSON list', JSON.stringify(BOARDS, null, 2)],
  ['a JSON list on one line', JSON.stringify(BOARDS)],
  [
    'the JSON that solve prints',
    JSON.stringify(
      BOARDS.map((board) => ({ board, length: 1 })),
      null,
      2,
    ),
  ],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toEqual(BOARDS);
});

it('takes four lines of four tiles for four boards when they are not one', async () => {
  expect(await read('1 2 3 0\n1 2 0 3\n0 1 3 2\n1 0 3 2\n')).toEqual([
    '1 2/3 0',
    '1 2/0 3',
    '0 1/3 2',
    '1 0/3 2',
  ]);
});

it('blames a fault on the line where its board starts, and reads on', async () => {
  expect(await read('1 2/3 0\n\n1 2 3\n4 5 5\n7 8 0\n1 2/3 oops\n1 2/0 3')).toEqual([
    '1 2/3 0',
    expect.stringMatching(/^3: 5 appears more than once/),
    expect.stringMatching(/^6: "oops"/),
    '1 2/0 3',
  ]);
});

it.each([
  ['holds no boards', '# nothing\n'],
  ['is not a text file', Buffer.from('PK\x03\x04\0\0\x08\x08 a spreadsheet')],
  ['is larger than 4 MB', Buffer.alloc(5 << 20, '1')],
])('refuses a file that %s', async (reason, content) => {
  await expect(read(content)).rejects.toThrow(reason);
});
