import { expect, test } from 'vitest';
import { build } from '../../tools/manifest/build.ts';
import { project } from '../../tools/manifest/testing/project.ts';
import { readOptions } from '../make/options.ts';
import { printOptionsFor, readPrintOptions } from '../print/options.ts';

test('an option of one name has its own choices in each kind', async () => {
  expect(await readOptions('slider', { level: 'Expert' })).toEqual({ level: 'expert' });
  await expect(readOptions('word-search', { level: 'expert' })).rejects.toThrow(/"expert".*diagonals/);
});

test("a manifest's default that only one kind offers passes over the other", async () => {
  const here = await project('defaults: { level: warm-up }\npuzzles: [photos/a.png, lists/week.txt]\n');
  await build(here.manifest);
  expect(here.read('puzzles/a.puz')).toContain('level: warm-up');
  expect(here.read('puzzles/week.puz')).toContain('level: medium');
});

test('each kind gets only its own print options, and a choice that none offers is refused', () => {
  const given = readPrintOptions({ out: 'a.pdf', level: 'hard', bank: true });
  expect(printOptionsFor('crossword', given)).toEqual({ bank: true });
  expect(printOptionsFor('words', given)).toEqual({ level: 'hard' });
  expect(() => readPrintOptions({ level: 'expert' })).toThrow(/easy, medium or hard/);
});
