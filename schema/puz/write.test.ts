import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isError } from '../diagnostic.ts';
import { factsOf } from '../kinds/kinds.ts';
import { CLEAN, CORNERS, IMAGES, readAmong } from '../testing/library.ts';
import { writePuz } from './write.ts';

test('a puzzle with no version is written in the classic layout, whatever the order of its properties', () => {
  expect(writePuz(Object.fromEntries(Object.entries(CORNERS).toReversed()))).toBe(CLEAN);
});

test('an extended puzzle starts with its kind and version, and quotes only what it must', () => {
  const puzzle = {
    kind: 'words',
    version: 1,
    name: 'space',
    columns: 11,
    rows: 7,
    seed: 0,
    words: ['comet', 'orbit'],
  };
  expect(writePuz({ ...puzzle, title: 'Our #1 dad', message: 'Love,\nZoë' })).toBe(
    'kind: words\nversion: 1\nname: space\ntitle: Our #1 dad\nmessage: "Love,\\nZoë"\ncolumns: 11\nrows: 7\nseed: 0\nwords: comet, orbit\n',
  );
});

const TRICKY = [...' #"\'“”‘|>-[]{},;=~.é\xa0\u200b\ufeff\u2028\x85', 'null', 'a', '1'];
const stringOf = (units) => fc.array(units, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const text = stringOf(
  fc.oneof(
    fc.constantFrom(...TRICKY, ...':\\\n\r\t\0\x1a\ud800'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 2 }),
  ),
);
const name = stringOf(fc.constantFrom(...TRICKY)).filter((one) => !/^\.+$/.test(one));
const path = fc.oneof(
  name.map((one) => `Images/${one}`),
  name.map((one) => `${one}.gif`),
);
const seed = fc.nat(2 ** 32 - 1);
const side = fc.integer({ min: 3, max: 30 });

function slider(maxSide, size) {
  return fc.integer({ min: 2, max: maxSide }).chain((tilesASide) => {
    const number = tilesASide ** 2;
    const tiles = fc.array(path, { minLength: number, maxLength: number });
    return fc.record({
      kind: fc.constant('slider'),
      name: text,
      number: fc.constant(number),
      size,
      thumbnail: path,
      tiles,
    });
  });
}

const dedication = fc.record(
  { title: text, author: text, credit: text, message: text },
  { requiredKeys: [] },
);
const extended = fc.oneof(
  slider(10, fc.integer({ min: 16, max: 512 })),
  fc.record({
    kind: fc.constant('jigsaw'),
    name: text,
    image: path,
    thumbnail: path,
    rows: side,
    columns: side,
    seed,
  }),
  fc.record(
    {
      kind: fc.constant('words'),
      name: text,
      rows: side,
      columns: side,
      seed,
      words: fc.array(fc.oneof(fc.stringMatching(/^[a-z]{3,9}$/), fc.constant('null')), { minLength: 1 }),
    },
    { requiredKeys: ['kind', 'name', 'rows', 'columns'] },
  ),
);
const puzzles = fc.oneof(
  slider(4, fc.integer({ min: 50, max: 110 })),
  fc.tuple(extended, dedication).map(([puzzle, words]) => ({ ...puzzle, ...words, version: 1 })),
);

test('what is written reads back the same', async () => {
  await fc.assert(
    fc.asyncProperty(puzzles, async (puzzle) => {
      const images = factsOf(puzzle.kind)
        .images(puzzle)
        .map((image) => [image, IMAGES[CORNERS.thumbnail]]);
      const { sound, diagnostics } = await readAmong('a.puz', {
        ...Object.fromEntries(images),
        'a.puz': writePuz(puzzle),
      });
      expect(diagnostics.filter(isError)).toEqual([]);
      expect(sound.puzzle).toEqual(puzzle);
    }),
    { numRuns: 600 },
  );
});
