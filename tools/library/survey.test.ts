import { copyFileSync, readdirSync, utimesSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeAll } from '../commands/make/make.ts';
import { gradient } from '../picture/testing/pictures.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { LibrarySurvey } from './survey.ts';

vi.mock('node:fs/promises', { spy: true });
vi.mock('node:fs', async (original) => {
  const fs = await original();
  // rmSync does nothing, as in some Node releases on Windows.
  return {
    ...fs,
    readdirSync: vi.fn(fs.readdirSync),
    rmSync: (path, options) => path.includes('é') || fs.rmSync(path, options),
  };
});

async function batchOf(names) {
  const jpeg = await gradient().jpeg().toBuffer();
  const photos = writeFiles(tempFolder(), Object.fromEntries(names.map((name) => [`${name}.jpg`, jpeg])));
  const out = join(tempFolder(), 'été');
  const run = async () => (await makeAll([photos], { out, grid: 2, force: true })).made.length;
  return { out, run };
}

test('a batch reads the library once, whether it adds puzzles or replaces them', async () => {
  const { out, run } = await batchOf([...'abcdef']);
  const listings = () => readdirSync.mock.calls.filter(([folder]) => folder === join(out, 'puzzles')).length;
  expect([await run(), await run()]).toEqual([6, 6]);
  expect(listings()).toBeLessThanOrEqual(1);
  expect(readdir.mock.calls.filter(([folder]) => folder === join(out, 'puzzles'))).toHaveLength(1);
});

test('a puzzle stays made where rmSync does nothing', async () => {
  const { out, run } = await batchOf(['a']);
  await run();
  expect(readdirSync(join(out, 'puzzles'))).toEqual(['a.puz']);
  expect(readdirSync(join(out, '.puzzle-tools'))).not.toContain('swap');
});

test('a survey sees a puzzle that someone else adds meanwhile', async () => {
  const { out, run } = await batchOf(['a']);
  await run();
  utimesSync(join(out, 'puzzles'), 0, 0);
  const survey = new LibrarySurvey(out);
  const ask = async () => [
    survey.findTwin('copy.puz'),
    (await survey.findImageUsers(['Images/a/2.gif'], (puz) => puz === 'puzzles/a.puz')).size,
  ];
  expect(await ask()).toEqual([undefined, 0]);
  copyFileSync(join(out, 'puzzles/a.puz'), join(out, 'puzzles/Copy.puz'));
  expect(await ask()).toEqual(['Copy.puz', 1]);
});
