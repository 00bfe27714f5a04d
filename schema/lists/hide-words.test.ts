import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAsset } from '../../tools/system/read-asset.ts';
import { createRandom } from '../game/random.ts';
import { loadDictionary } from './dictionary.ts';
import { hideWords as hideIn } from './hide-words.ts';
import { drawLetter, ENGLISH } from './letters.ts';
import { runsIn } from './testing/find-words.ts';

const english = await loadDictionary(readAsset);
const { isBlocked } = english;
const STARTS = 'eat tea ate toe net the hat one sit too'.split(' ');
const hideWords = (words, level, isBlocked, random) =>
  hideIn(
    words,
    level,
    { ...english, isBlocked, blockedStarts: [...english.blockedStarts, ...STARTS] },
    random,
  )[0];

const STEPS = { easy: ['1,0', '0,1'], medium: ['1,0', '0,1', '1,1', '1,-1'] };
const backwards = (word) => [...word].reverse().join('');
const SPACE = 'comet orbit planet rocket saturn meteor eclipse asteroid satellite star'.split(' ');

test('each word is there once, in a direction of its level, unless it lies inside another', () => {
  // Few letters, so that words often turn up by chance.
  const words = fc.uniqueArray(fc.stringMatching(/^[aeot]{3,6}$/), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(words, fc.constantFrom('easy', 'medium', 'hard'), fc.nat(), (list, level, seed) => {
      const runs = runsIn(hideWords(list, level, () => false, createRandom(seed)).letters);
      for (const word of list) {
        const found = runs.filter(({ text }) => text === word);
        expect(found.some(({ step }) => STEPS[level]?.includes(step) ?? true)).toBe(true);
        const isInside = list.some(
          (other) => other !== word && `${other} ${backwards(other)}`.includes(word),
        );
        if (!isInside) expect(new Set(found.map(({ cells }) => String(cells.sort()))).size, word).toBe(1);
      }
    }),
    { numRuns: 40 },
  );
});

test('where words run backwards, a word and its reverse share one place', () => {
  const runs = runsIn(hideWords(['stop', 'pots'], 'hard', isBlocked, createRandom(1)).letters);
  expect(runs.filter(({ text }) => /^(stop|pots)$/.test(text))).toHaveLength(2);
});

test('the filler spells no blocked word in any direction', () => {
  // So common that an unguarded grid spells several.
  const isCommon = (word) => /^(eat|tea|ate|toe|net|the|hat|one|sit)$/.test(word);
  for (const [blocks, seeds] of [
    [isCommon, 6],
    [isBlocked, 2],
  ]) {
    for (let seed = 0; seed < seeds; seed++) {
      const { letters, places } = hideWords([...SPACE, 'class'], 'hard', blocks, createRandom(seed));
      const isListed = ({ cells }) =>
        [...places.values()].some((word) => cells.every((cell) => word.includes(cell)));
      expect(runsIn(letters).filter((run) => blocks(run.text) && !isListed(run))).toEqual([]);
    }
  }
});

test('a listed word that holds a blocked stem can still be hidden', () => {
  const { places } = hideWords(['cartoon'], 'easy', (word) => word.includes('too'), createRandom(1));
  expect(places.get('cartoon')).toHaveLength(7);
});

test('words cross, and the grid is sized to the list', () => {
  const { side, places } = hideWords(SPACE, 'medium', isBlocked, createRandom(7));
  const cells = [...places.values()].flat();
  expect(cells.length - new Set(cells).size).toBeGreaterThanOrEqual(SPACE.length / 2);
  expect(side).toBeLessThanOrEqual(12);
  expect(hideWords(['a'.repeat(30)], 'easy', isBlocked, createRandom(7)).side).toBe(30);
});

test('a long list is split over grids, each word in one', () => {
  const random = createRandom(5);
  const word = () => Array.from({ length: 30 }, () => drawLetter(random, ENGLISH)).join('');
  const words = Array.from({ length: 50 }, word);
  const grids = hideIn(words, 'hard', english, random);
  expect(grids.flatMap(({ places }) => [...places.keys()]).sort()).toEqual(words.sort());
  expect(Math.max(...grids.map(({ places }) => places.size))).toBe(7);
});

test('a list of one letter ends, in a language that draws its filler from the list', async () => {
  const words = Array.from({ length: 18 }, (_, index) => 'a'.repeat(index + 3));
  const [grid] = hideIn(words, 'easy', await loadDictionary(readAsset, 'de'), createRandom(1));
  expect(grid.places.size).toBe(18);
});
