import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { WORDS } from '../../schema/testing/library.ts';
import { build, cut, exportPuzzles, list, make, makeAll, print, remove, validate } from '../index.ts';
import { nameOfFile } from '../library/names.ts';
import { gradient } from '../picture/testing/pictures.ts';
import { runCli } from '../testing/cli.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { chooseLibrary, findPuzzles } from './targets.ts';

const ACROSS_LITE = Buffer.from(`\x01\x02ACROSS&DOWN\0${'\0'.repeat(60)}`, 'latin1');
const jpeg = await gradient().resize(120).jpeg().toBuffer();
const start = process.cwd();
afterEach(() => process.chdir(start));

/** Goes into a library with the collection "zoo, ant", two loose puzzles and whatever else is given. */
async function enterLibrary(files = {}) {
  const folder = writeFiles(tempFolder(), {
    'puzzles.yaml': 'puzzles: [{ kind: words, name: zoo }, { kind: words, name: ant }]',
    'puzzles/day-2.puz': WORDS,
    'puzzles/day-10.puz': WORDS,
    ...files,
  });
  await build(folder);
  process.chdir(folder);
  return process.cwd();
}

test.each([
  [['ant'], 'ant'],
  [['ANT.puz', 'puzzles/zoo'], 'ant zoo'],
  [['day-2'], 'day-2'],
  [['.'], 'zoo ant day-2 day-10'],
  [['puzzles.yaml'], 'zoo ant'],
  [['day-*'], 'day-2 day-10'],
  [['puzzles/*.puz', '!puzzles/day*'], 'ant zoo'],
  [['!day-*', '!zoo'], 'ant'],
  [['puzzles.yaml', '!zoo.puz', '!gone/*'], 'ant'],
])('%j means %s to every command', async (typed, names) => {
  // A folder of photos may have a puzzle's name.
  await enterLibrary({ 'day-2/photo.jpg': jpeg });
  expect((await findPuzzles(typed)).groups.flat().map(nameOfFile).join(' ')).toBe(names);
  const checked = (await validate(typed)).files.filter(({ puzzle }) => puzzle);
  expect(checked.map(({ path }) => nameOfFile(path)).sort()).toEqual(names.split(' ').sort());
  expect((await exportPuzzles(typed, { out: 'pack.zip' })).count).toBe(checked.length);
});

test.each([
  [['.', '!znoo'], /"!znoo" leaves nothing out/],
  [['ant', '!ant'], /leaves no puzzle/],
  [['nat'], /no such file.*Did you mean "ant"/],
  [['night-*'], /No library or .puz file matches/],
])('%j is refused', async (typed, message) => {
  await enterLibrary();
  await expect(findPuzzles(typed)).rejects.toThrow(message);
});

test('play, list, cut, remove and make name things so too', async () => {
  const library = await enterLibrary({ 'in/a.jpg': jpeg, 'in/a-old.jpg': jpeg, 'in/b.jpg': jpeg });
  expect(await chooseLibrary('ant')).toEqual({ library, file: join(library, 'puzzles/ant.puz') });
  expect(await chooseLibrary('puzzles.yaml')).toEqual({ library });
  expect((await list('puzzles.yaml')).puzzles).toHaveLength(4);

  const { made } = await makeAll(['in', '!*-old.jpg', '!in/b.jpg'], { pieces: 4 });
  expect(made.map(({ puzzle }) => puzzle.name)).toEqual(['a']);
  expect((await cut('a', { out: 'pieces' })).count).toBe(4);

  const { removed } = await remove(['day-*', '!day-10']);
  expect(removed.map(({ path }) => nameOfFile(path))).toEqual(['day-2']);
  await expect(remove(['!ant'])).rejects.toThrow('leaves no puzzle');
  await expect(remove(['.'])).rejects.toThrow('There is no puzzle');
});

test("another program's .puz file is passed over where a folder or a pattern gives it", async () => {
  const library = await enterLibrary({ 'puzzles/monday.puz': ACROSS_LITE });
  const passedOver = [join(library, 'puzzles/monday.puz')];
  for (const target of ['.', '**/*.puz']) {
    const validation = await validate([target], { strict: true });
    expect(validation.passedOver).toEqual([relative(library, passedOver[0])]);
    expect(validation.files.filter(({ valid }) => !valid)).toEqual([]);
    expect(await exportPuzzles([target], { out: 'pack.zip' })).toMatchObject({ count: 4, passedOver });
  }
  expect(await list()).toMatchObject({ passedOver });
  await remove(['*']);
  expect(existsSync(passedOver[0])).toBe(true);

  await make({ source: jpeg, name: 'photo', grid: 2 });
  expect(await print(['.'], { out: 'all.pdf' })).toMatchObject({ passedOver });
  expect(await runCli(['validate', '--strict'], { cwd: library })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^note: passed over puzzles.monday\.puz, an Across Lite crossword/),
  });
});

test('a puzzle keeps its name beside the Across Lite file that it came from', async () => {
  const library = await enterLibrary({ 'day-2.puz': ACROSS_LITE, 'puzzles/monday.puz': ACROSS_LITE });
  const ours = join(library, 'puzzles/day-2.puz');
  for (const word of ['day-2', 'day-2*']) expect((await findPuzzles([word])).groups).toEqual([[ours]]);
  expect((await chooseLibrary('day-2')).file).toBe(ours);
  await remove(['day-2']);
  expect([existsSync(ours), existsSync('day-2.puz')]).toEqual([false, true]);
  await expect(make({ source: 'puzzles/monday.puz' })).rejects.toMatchObject({ code: 'sourceInTheWay' });
});

test('named, it is told what it is and how to import it', async () => {
  await enterLibrary({ 'monday.puz': ACROSS_LITE });
  const advice = /Across Lite crossword.*"puzzle-tools make" imports it/;
  expect((await validate(['monday.puz'])).files).toMatchObject([
    { valid: false, diagnostics: [{ message: expect.stringMatching(advice) }] },
  ]);
  await expect(exportPuzzles(['monday.puz'], { out: 'pack.zip' })).rejects.toThrow(advice);
  await expect(print(['monday'], { out: 'a.pdf' })).rejects.toThrow(advice);
});
