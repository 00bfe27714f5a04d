import { expect, test } from 'vitest';
import { checkPuzzle } from '../../../puz/check.ts';
import { identify } from '../../../puz/identity.ts';
import { writePuz } from '../../../puz/write.ts';
import { read } from '../../../testing/library.ts';
import { clueOf, gridOf } from '../grid.ts';
import { make } from '../testing/files.ts';

const LIST = 'food chain - Who eats whom\nacorn - A seed in a cup\nrobin - A red-breasted bird\n';

test('a list becomes a puzzle that keeps true spellings, and reads back from its file', async () => {
  const { puzzle, warnings } = await make(LIST, { title: 'Nature' });
  expect(warnings).toEqual([]);
  expect(puzzle).toMatchObject({ kind: 'crossword', version: 3, title: 'Nature', seed: 0 });
  const phrase = gridOf(puzzle).words.find(({ spelling }) => spelling === 'food chain');
  expect([clueOf(phrase), phrase.squares.length]).toEqual(['Who eats whom (4,5)', 9]);
  const { sound, diagnostics } = await read(writePuz(puzzle));
  expect([sound.puzzle, diagnostics]).toEqual([puzzle, []]);
});

test('squares follow the tiles of the language, and a list that names none loses no letter', async () => {
  const tiles = async (options) => {
    const { puzzle } = await make('año - year\npapá - dad\noso - bear\n', options);
    expect(checkPuzzle(puzzle)).toEqual([]);
    const { words, squares } = gridOf(puzzle);
    return words.map((word) => word.squares.map((square) => squares[square].text).join('')).sort();
  };
  expect(await tiles({ language: 'es' })).toEqual(['año', 'oso', 'papa']);
  expect(await tiles({})).toEqual(['año', 'oso', 'papá']);
});

test('a mended clue keeps the identity, and another layout does not', async () => {
  const essenceOf = async (...given) => {
    let hashed = '';
    identify({ puzzle: (await make(...given)).puzzle, images: new Map() }, (text) => (hashed = text));
    return hashed;
  };
  expect(await essenceOf(LIST.replace('cup', 'cap'))).toBe(await essenceOf(LIST));
  expect(await essenceOf(LIST, { seed: 3 })).not.toBe(await essenceOf(LIST));
});

test('a word that cannot cross, and a clue that holds its answer, are named with their lines', async () => {
  const { puzzle, warnings } = await make(
    `${LIST}yum - Tasty\nplanet - One of eight PLANETS\ncat - It can catch mice\n`,
  );
  expect(puzzle.entries).toHaveLength(5);
  expect(warnings).toEqual([
    expect.stringMatching(/line 4: "yum" cannot cross/),
    expect.stringMatching(/line 5: the clue of "planet" holds its answer/),
  ]);
});

const many = (count, clue) =>
  Array.from(
    { length: count },
    (_, index) => `zeb${[...String(index)].map((digit) => 'aeioulmnrt'[digit]).join('')}\t${clue(index)}`,
  ).join('\n');

test.each([
  ['a missing clue', 'word,clue\nacorn,A seed\nrobin,\nnest,A home\n', /line 3: "robin" has no clue/],
  ['no clues at all', 'acorn\nrobin\n', /has no clues.*--clues/],
  [
    'many missing clues',
    `word\tclue\n${many(40, (index) => (index < 25 ? 'Some hint' : ''))}`,
    /5 more words need a clue/,
  ],
  ['a clue that is too long', `${LIST}nest - ${'twig '.repeat(100)}`, /line 4: .*more than 400 characters/],
  ['one word', 'word,clue\nacorn,A seed\n', /at least two words/],
  ['no shared letter', 'cat - A pet\ndog - Another pet\n', /no two of its words share a letter/],
  ['too many words', `word\tclue\n${many(101, () => 'Some hint')}`, /101 words.*at most 100/],
])('%s is refused with its cause', async (_, list, message) => {
  await expect(make(list)).rejects.toThrow(message);
});
