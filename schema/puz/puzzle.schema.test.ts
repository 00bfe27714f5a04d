import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { validatePuzzle } from '../generated/puzzle.js';
import schema from '../puzzle.schema.json' with { type: 'json' };
import { CORNERS } from '../testing/library.ts';
import { checkPuzzle } from './check.ts';

// As a third party would use it: strict mode refuses any keyword that is not draft-07's.
const published = new Ajv({ strictTypes: true, allErrors: true }).compile(schema);

const extended = { ...CORNERS, version: 1 };
const jigsaw = {
  kind: 'jigsaw',
  version: 1,
  name: 'a',
  image: 'a.jpg',
  thumbnail: 'b.jpg',
  rows: 1,
  columns: 4,
  seed: 0,
};
const words = { kind: 'words', version: 1, name: 'a', columns: 11, rows: 7 };

test.each([
  [true, CORNERS],
  [true, { ...extended, size: 512, title: 'Mine', message: '😀'.repeat(2000) }],
  [true, { ...CORNERS, thumbnail: 'Images/写真/..a b#1.gif' }],
  [true, jigsaw],
  [true, { ...words, seed: 4294967295, words: ['comet'] }],
  [false, { ...CORNERS, size: 111 }],
  [false, { ...CORNERS, number: 25 }],
  [false, { ...CORNERS, title: 'Mine' }],
  [false, { ...extended, size: 513 }],
  [true, { ...extended, version: 2 }],
  [false, { ...extended, version: 99 }],
  [false, { ...extended, title: '' }],
  [false, { ...jigsaw, size: 98 }],
  [false, { ...jigsaw, version: undefined }],
  [false, { ...words, words: [7] }],
  [false, { ...words, kind: 'maze' }],
  [false, { name: 'a' }],
  ...[
    '../a.gif',
    'a/../b.gif',
    './a.gif',
    '/a.gif',
    'a//b.gif',
    'a\\b.gif',
    'C:/a.gif',
    'http://a/b',
    'a\n',
    '',
  ].map((thumbnail) => [false, { ...CORNERS, thumbnail }]),
])('%s for %j, by the published schema and by ours', (isValid, puzzle) => {
  expect(published(puzzle)).toBe(isValid);
  expect(validatePuzzle(puzzle)).toBe(isValid);
  expect(checkPuzzle(puzzle).length === 0).toBe(isValid);
});

test('a fault is told in terms of its own kind alone', () => {
  published({ ...jigsaw, rows: 0 });
  expect(published.errors.filter(({ keyword }) => keyword !== 'if')).toMatchObject([
    { instancePath: '/rows' },
  ]);
});

test('checkPuzzle adds what the schema cannot say', () => {
  expect(checkPuzzle({ ...CORNERS, number: 9 })).toMatchObject([{ code: 'tile-missing' }]);
  expect(checkPuzzle({ ...jigsaw, columns: 3, title: '' })).toMatchObject([
    { code: 'value-invalid' },
    { code: 'piece-count' },
  ]);
});
