import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../errors.ts';
import { writePuz } from '../../../puz/write.ts';
import { read } from '../../../testing/library.ts';
import { gridOf } from '../grid.ts';
import { ACROSS_TEXT, acrossLite, CLUES, IPUZ, ipuz, make } from '../testing/files.ts';
import { writeIpuz } from './ipuz.ts';

const open = (content, options) => make(content, options, 'file.ipuz');
const entry = (word, clue, row, column, direction) => ({ word, clue, row, column, direction });
const marks = (values) => Array.from({ length: 12 }, (_, square) => values[square] ?? 0);
const FANCY = acrossLite({
  sections: { GRBS: marks({ 0: 8 }), RTBL: Buffer.from(' 7:SC;'), GEXT: marks({ 5: 0x90, 6: 0x10 }) },
});

test.each([
  ['Across Lite in Latin-1', acrossLite()],
  ['Across Lite 2 in UTF-8', acrossLite({ version: '2.0' })],
  [
    'Across Lite between stray bytes',
    Buffer.concat([Buffer.from('\r\n<pre>'), acrossLite(), Buffer.from('\r\n')]),
  ],
  ['Across Lite text', ACROSS_TEXT.replaceAll('\n', '\r\n')],
  ['ipuz', ipuz()],
  ['ipuz in a call, after a byte-order mark', `\ufeffipuz(${ipuz()})\n`],
])('%s gives the grid, the clues and the texts, whatever the file is called', async (_, content) => {
  const { puzzle, warnings } = await make(content, {}, 'The upload');
  expect(warnings).toEqual([]);
  expect(puzzle).toEqual({
    ...{
      kind: 'crossword',
      version: 3,
      name: 'a',
      title: 'Café',
      author: 'Ana',
      credit: '© Ana',
      notes: 'Mind the gap.',
    },
    entries: [
      entry('CAT', 'Pet', 1, 1, 'across'),
      entry('ORES', 'Mined rocks', 2, 1, 'across'),
      entry('WEAR', 'Have on', 3, 1, 'across'),
      entry('COW', 'Milk giver', 1, 1, 'down'),
      entry('ARE', 'Exist', 1, 2, 'down'),
      entry('TEA', 'Hot drink', 1, 3, 'down'),
      entry('SR', 'Senior, briefly', 2, 4, 'down'),
    ],
  });
});

test('a rebus, circles, accents, digits and signs keep their squares', async () => {
  const { puzzle } = await open(FANCY);
  expect(puzzle.circles).toEqual([{ row: 2, column: 2 }]);
  expect(puzzle.entries[0].word).toBe('[SC]AT');
  const text = await open(
    ACROSS_TEXT.replace('CAT.\n\tORES', '1AT.\n\tOrES').replace(
      '<ACROSS>',
      '<REBUS>\nMARK;\n1:SC:S\n<ACROSS>',
    ),
  );
  expect(text.puzzle).toEqual(puzzle);
  const signs = (await open(acrossLite({ rows: ['Ñ1$.', "-'É#", 'WEAR'] }))).puzzle;
  expect(
    gridOf(signs)
      .squares.map(({ text }) => text)
      .join(''),
  ).toBe("ñ1$-'é#wear");
  expect((await open(writeIpuz(signs))).puzzle).toEqual(signs);
});

test('options replace the texts of the file, and whatever is changed or unused is told', async () => {
  const file = ipuz((file) => {
    file.puzzle[1][1] = { cell: 0, style: 'grey' };
    file.styles = { grey: { color: 'CCCCCC' } };
    file.clues.Down[0] = { number: 1, clue: 'a < b &amp; c', enumeration: '1 2', continued: [{ number: 2 }] };
    file.clues.Down.splice(1, 2, [3, '']);
  });
  const { puzzle, warnings } = await open(file, { title: 'Mine', seed: 4 });
  expect(puzzle).toMatchObject({ title: 'Mine', circles: [{ row: 2, column: 2 }] });
  expect(puzzle.entries.slice(3, 6).map(({ clue }) => clue)).toEqual(['a < b & c (1,2)', '→ 1', '—']);
  expect(warnings.join('\n')).toMatch(/shaded.*\n.*3 down is empty.*\n.*--seed does nothing/);
});

test.each([
  [/locked/, acrossLite({ secrecy: 4 })],
  [/no solution/, acrossLite({ secrecy: 2 })],
  [/diagramless/, acrossLite({ type: 0x401 })],
  [/6 clues for 7 words/, acrossLite({ clues: CLUES.slice(1) })],
  [/cut short/, acrossLite().subarray(0, 100)],
  [/cut short/, FANCY.subarray(0, -5)],
  [/limit is 64/, acrossLite({ rows: ['A'.repeat(65)] })],
  [/cut short/, ipuz().slice(0, 200)],
  [/not a crossword/, ipuz((file) => (file.kind = ['http://ipuz.org/sudoku#1']))],
  [/not a crossword/, 'acorn - A seed'],
  [/diagramless/, ipuz((file) => (file.kind = ['http://ipuz.org/crossword/diagramless#1']))],
  [/arrowword/, ipuz((file) => (file.kind = ['http://ipuz.org/crossword/arrowword#1']))],
  [/no solution/, ipuz((file) => delete file.solution)],
  [/bars/, ipuz((file) => (file.puzzle[1][1] = { cell: 0, style: { barred: 'T' } }))],
  [/letters already/, ipuz((file) => (file.puzzle[1][1] = { cell: 0, value: 'R' }))],
  [/clues under "Inward"/, ipuz((file) => (file.clues.Inward = [[1, 'Round']]))],
  [/5 down has no clue/, ipuz((file) => file.clues.Down.pop())],
  [/do not match/, ipuz((file) => file.clues.Down.push([9, 'Spare']))],
  [/do not match/, ipuz((file) => (file.puzzle[2][0] = 7))],
  [
    /do not match/,
    ipuz(
      (file) =>
        (file.clues.Down[3] = {
          number: 5,
          clue: 'Bent',
          cells: [
            [4, 2],
            [3, 2],
          ],
        }),
    ),
  ],
  [/cannot be typed/, ipuz((file) => (file.solution[0][0] = 'MUCHTOOLONGFORONE'))],
  [/limit is 64/, ipuz((file) => (file.dimensions.width = 1e9))],
])('a file is refused as %s', async (message, content) => {
  await expect(open(content)).rejects.toThrow(message);
});

test('an exported puzzle reads back whole, with its phrases, its language and its markup as text', async () => {
  const texts = { title: 'A <b>', author: 'Ana & Eva', message: '¡Bien!', language: 'es' };
  const made = await make(
    'word\tclue\narco iris\t<i>Tras</i> la lluvia\naño\tDoce meses\ncañón\tDispara\n',
    texts,
  );
  const { seed, ...kept } = made.puzzle;
  expect(writeIpuz(made.puzzle)).not.toMatch(/<[bi]>/);
  expect((await open(writeIpuz(made.puzzle))).puzzle).toEqual(kept);
  const fancy = (await open(FANCY)).puzzle;
  expect((await open(writeIpuz(fancy))).puzzle).toEqual(fancy);
});

describe('a damaged file is refused in words, or gives a puzzle that is valid', () => {
  async function check(content) {
    const outcome = await open(content).catch((error) => error);
    if (outcome instanceof Error) return expect(outcome).toBeInstanceOf(InputError);
    const { sound, diagnostics } = await read(writePuz(outcome.puzzle));
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(sound.puzzle).toEqual(outcome.puzzle);
  }

  test.each([
    ['Across Lite', FANCY],
    ['Across Lite text', Buffer.from(ACROSS_TEXT)],
    ['ipuz', Buffer.from(ipuz())],
  ])('bytes of %s', async (_, file) => {
    const place = fc.nat(file.length - 1);
    const damage = fc.tuple(
      fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 }),
      fc.option(place, { freq: 2, nil: undefined }),
    );
    await fc.assert(
      fc.asyncProperty(damage, fc.boolean(), async ([changes, end], isCut) => {
        const bytes = Buffer.from(file);
        for (const [at, value] of changes) bytes[at] = value;
        await check(isCut ? bytes.subarray(0, end) : bytes);
      }),
      { numRuns: 400 },
    );
  });

  test('values of ipuz', async () => {
    const pathsIn = (value) =>
      value instanceof Object
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary', maxLength: 2 }));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(IPUZ)), value, async (path, next) => {
        await check(
          ipuz((file) => (path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = next)),
        );
      }),
      { numRuns: 600 },
    );
  });
});
