import { expect, test } from 'vitest';
import { titleOf } from '../puz/puzzle.ts';
import { matcherFor } from './matching.ts';

const entry = (name, title) => ({
  address: name,
  puzzle: { kind: 'words', version: 1, name, title, columns: 5, rows: 5 },
});
const LIBRARY = [
  entry('luigi', 'The green plumber'),
  entry('Grandmas-garden'),
  entry('dad', 'Dad’s “boat”'),
  entry('mum', "Mum's bike"),
  entry('IMG_2041'),
];

test.each([
  ['luigi.puz', 'luigi'],
  [' "puzzles\\Luigi.PUZ" ', 'luigi'],
  ['luigi.p', 'luigi'],
  ["dad's", 'dad'],
  ['dads "boat"', 'dad'],
  ['Mum’s', 'mum'],
  ['Grandma’s garden', 'Grandmas-garden'],
  ['grandmas-garden.puz', 'Grandmas-garden'],
  ['green-plumber', 'luigi'],
  ['img_2041', 'IMG_2041'],
])('a search for %j finds only %s', (search, address) => {
  expect(LIBRARY.filter(matcherFor(search)).map((found) => found.address)).toEqual([address]);
});

test.each([
  ['Été-à-Montréal-2', 'Été à Montréal 2'],
  ['my_dog', 'my dog'],
  ['2024-05-01-picnic', '2024-05-01 picnic'],
  ['An X-ray of my hand', 'An X-ray of my hand'],
  ['_', '_'],
])('with no title, the name %j shows as %j', (name, shown) => {
  expect(titleOf(entry(name).puzzle)).toBe(shown);
});

test('a title shows as it was written', () => {
  expect(titleOf(entry('x', 'Spider-Man').puzzle)).toBe('Spider-Man');
});
