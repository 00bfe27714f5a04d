import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { packagePath } from '../../package-path.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make } from '../make/make.ts';
import { edit } from './edit.ts';

const jpeg = await gradient().resize(640, 480).jpeg().toBuffer();
const other = await gradient().flop().jpeg().toBuffer();

/** A library with the puzzle "cat", made from cat.jpg in it. */
async function library(options = {}) {
  const out = writeFiles(tempFolder(), {
    'cat.jpg': jpeg,
    'list.csv': 'English,French\ncat,chat\ndog,chien\n',
  });
  const source = join(out, options.kind === 'words' ? 'list.csv' : 'cat.jpg');
  const { path, puzzle } = await make({ source, name: 'cat', out, ...options });
  return { out, source, path, puzzle };
}

const published = (out) => Object.entries(snapshot(out)).filter(([path]) => /^(puzzles|Images)\//.test(path));
const idOf = async (path) => (await openPuzzleFile(path)).id;
const forget = (out) => rmSync(join(out, '.puzzle-tools'), { recursive: true });

test.each([
  [{ grid: 2, title: 'Tom', message: 'Hi' }, { crop: '0,10,300' }],
  [{ grid: 2, crop: '0,10,300' }, { grid: 3 }],
  [{ grid: 3, extended: true }, { grid: 2 }],
  [{ grid: 2, crop: 'contain' }, { crop: null }],
  [{ kind: 'jigsaw', pieces: 12, seed: 3, author: 'Me' }, { crop: 'centre' }],
  [{ kind: 'jigsaw', pieces: 12 }, { pieces: 48 }],
  [
    { kind: 'words', column: 1, seed: 2 },
    { column: 'French', board: '5x5' },
  ],
])('%j, then %j, gives what make gives for both', async (first, second) => {
  const { out } = await library(first);
  const edited = await edit('cat', { out, ...second });
  expect(edited).toMatchObject({ changed: Object.keys(second), newLeaderboard: true });
  const both = Object.fromEntries(
    Object.entries({ ...first, ...second }).filter(([, value]) => value !== null),
  );
  expect(published(out)).toEqual(published((await library(both)).out));
  expect(existsSync(join(out, '.puzzle-tools/replaced'))).toBe(false);
});

test.each([
  [{ grid: 3, extended: true }, { mystery: true }],
  [{ grid: 3, extended: true }, { level: 'hard' }],
  [{ kind: 'jigsaw', pieces: 12 }, { mystery: true }],
  [{ kind: 'jigsaw', pieces: 12 }, { rotation: true }],
])(
  'on %j, %j needs no source, and counts in version and identity only while it is set',
  async (first, key) => {
    const { out, source, path, puzzle } = await library(first);
    const id = await idOf(path);
    rmSync(source);
    const edited = await edit('cat', { out, ...key });
    expect(edited).toMatchObject({ newLeaderboard: true, puzzle: { version: 2, ...key } });
    expect(published(out)).toEqual(published((await library({ ...first, ...key })).out));
    const cleared = await edit('cat', { out, [Object.keys(key)[0]]: null });
    expect([cleared.puzzle, await idOf(path)]).toEqual([puzzle, id]);
  },
);

test('a level must be one that the grid has', async () => {
  const { out, path } = await library({ grid: 3, level: 'Hard' });
  const refusal = 'A 2×2 puzzle has no level "hard". Choose from warm-up, easy.';
  await expect(edit('cat', { out, grid: 2 })).rejects.toMatchObject({ name: 'UsageError', message: refusal });
  writeFileSync(path, readFileSync(path, 'utf8').replace('hard', 'shuffle'));
  await expect(openPuzzleFile(path)).rejects.toThrow('A 3×3 puzzle has no level "shuffle".');
});

test('texts need no source, keep comments and scores, and make a classic puzzle extended', async () => {
  const { out, source, path } = await library({ grid: 2 });
  rmSync(source);
  writeFileSync(path, `# Mine\n${readFileSync(path)}`);
  const [id, images] = [await idOf(path), snapshot(join(out, 'Images'))];
  const edited = await edit(path, { title: ' Tom ', message: 'Our #1\ncat' });
  expect(edited).toMatchObject({
    newLeaderboard: false,
    warnings: [expect.stringMatching(/Python game can no longer/)],
  });
  await edit(path, { title: '' });
  expect(readFileSync(path, 'utf8')).toMatch(
    /^# Mine\nkind: slider\nversion: 1\nname: cat\nmessage: "Our #1\\ncat"\n/,
  );
  expect([await idOf(path), snapshot(join(out, 'Images'))]).toEqual([id, images]);
});

test('a seed, a board and a few more pieces need no source either', async () => {
  const jigsaw = await library({ kind: 'jigsaw', pieces: 12 });
  rmSync(jigsaw.source);
  const { puzzle, warnings } = await edit(jigsaw.path, { seed: 1, pieces: 24 });
  expect([puzzle.seed, puzzle.rows * puzzle.columns, warnings]).toEqual([
    1,
    24,
    [expect.stringMatching(/new leaderboard/)],
  ]);
  await expect(edit(jigsaw.path, { pieces: 1000 })).rejects.toThrow(/--source/);
  const words = await library({ kind: 'words', column: 2, seed: 2 });
  rmSync(words.source);
  expect((await edit(words.path, { board: '4x5', seed: null })).puzzle).toEqual({
    ...words.puzzle,
    columns: 4,
    rows: 5,
    seed: undefined,
  });
});

test('an edit that changes nothing writes nothing, and needs no source', async () => {
  const { out, source } = await library({ grid: 2, crop: { side: 300, left: 0, top: 1 } });
  rmSync(source);
  const before = snapshot(out);
  const same = { name: 'cat', grid: '2x2', size: 110, crop: '0,1,300', title: null };
  expect((await edit('cat', { out, ...same })).changed).toEqual([]);
  expect(snapshot(out)).toEqual(before);
});

test.each([
  ['has moved', ({ source }) => rmSync(source)],
  ['has changed', ({ source }) => writeFileSync(source, other)],
  ['no recipe is remembered', ({ out }) => forget(out)],
  ['no recipe is remembered', ({ out }) => writeFiles(out, { '.puzzle-tools/made/cat.json': '{' })],
  [
    'no recipe is remembered',
    ({ out }) => cpSync(packagePath('Images/fifteen/1.gif'), join(out, 'Images/cat/3.webp')),
  ],
])('"%s" asks for --source, which keeps what the file shows', async (reason, upset) => {
  const made = await library({ grid: 2, size: 64, title: 'Tom' });
  upset(made);
  const before = snapshot(made.out);
  await expect(edit(made.path, { crop: 'contain' })).rejects.toThrow(new RegExp(`${reason}.*--source`));
  expect(snapshot(made.out)).toEqual(before);
  const source = join(writeFiles(tempFolder(), { 'a.jpg': jpeg }), 'a.jpg');
  expect((await edit(made.path, { crop: 'contain', source })).puzzle).toEqual({
    ...made.puzzle,
    picture: expect.any(String),
  });
  expect((await edit(made.path, { grid: 3 })).puzzle).toMatchObject({ number: 9, size: 64, title: 'Tom' });
});

test('the source is found when the library moves with it, or without it', async () => {
  const { out, source } = await library({ grid: 2 });
  const moved = join(tempFolder(), 'moved');
  cpSync(out, moved, { recursive: true, filter: (path) => path !== source });
  await edit('cat', { out: moved, grid: 3 });
  const whole = join(tempFolder(), 'whole');
  renameSync(out, whole);
  expect((await edit('cat', { out: whole, grid: 3 })).puzzle.number).toBe(9);
});

test('what was typed into the file outlasts new pictures', async () => {
  const { path } = await library({ kind: 'jigsaw', pieces: 12, title: 'Old' });
  const typed = readFileSync(path, 'utf8')
    .replace('Old', 'New\n# Mine')
    .replace(/seed: \d+/, 'seed: 5');
  writeFileSync(path, typed);
  expect((await edit(path, { crop: 'centre' })).puzzle).toMatchObject({ title: 'New', seed: 5 });
  expect(readFileSync(path, 'utf8')).toContain('# Mine');
});

test('a rename moves the images and the recipe, and keeps the identity', async () => {
  const { out, path } = await library({ grid: 2 });
  const id = await idOf(path);
  const edited = await edit('CAT', { out, name: 'day 1.puz' });
  expect([await idOf(edited.path), edited.newLeaderboard]).toEqual([id, false]);
  expect(published(out)).toEqual(published((await library({ grid: 2, name: 'day-1' })).out));
  expect(readdirSync(join(out, '.puzzle-tools/made'))).toEqual(['day-1.json']);
  expect((await edit('day 1', { out, grid: 3 })).warnings).toHaveLength(1);
});

test('images that another puzzle uses are neither moved nor replaced, and its name is not taken', async () => {
  const { out, path } = await library({ grid: 2 });
  const twin = join(out, 'puzzles/Twin.puz');
  cpSync(path, twin);
  const id = await idOf(twin);
  await expect(edit(path, { name: 'twin' })).rejects.toThrow(/Twin.puz already exists/);
  await expect(edit(path, { grid: 3 })).rejects.toThrow(/is used by puzzles.Twin.puz/);
  await edit(path, { name: 'tom' });
  await edit('tom', { out, grid: 3 });
  expect(await idOf(twin)).toBe(id);
});

test('another kind keeps what fits it, and names the rest', async () => {
  const { out, path } = await library({ grid: 2, title: 'Tom', crop: '0,0,300' });
  const { puzzle, warnings } = await edit(path, { kind: 'jigsaw', pieces: 9 });
  expect(puzzle).toMatchObject({ kind: 'jigsaw', title: 'Tom', rows: 3, columns: 3 });
  expect(warnings[0]).toMatch(/does not fit --kind jigsaw: --grid 2/);
  expect((await openPuzzleFile(path)).puzzle).toEqual(puzzle);
  expect(readdirSync(join(out, 'Images/cat'))).toEqual(['picture.jpg', 'thumbnail.jpg']);
  await expect(edit(path, { kind: 'words' })).rejects.toThrow(/needs the word list/);
});

test('a hand-made puzzle anywhere in a library can be edited, and what it replaces is set aside', async () => {
  const out = writeFiles(tempFolder(), { 'cat.jpg': jpeg });
  cpSync(packagePath('Images/fifteen'), join(out, 'Images/fifteen'), { recursive: true });
  cpSync(packagePath('puzzles/fifteen.puz'), join(out, 'My game.puz'));
  const { warnings } = await edit('my game', { out, source: join(out, 'cat.jpg') });
  expect(warnings.join()).toMatch(/does not show its --crop.*are kept in/);
  expect(Object.keys(snapshot(join(out, '.puzzle-tools/replaced')))).toHaveLength(20);
  expect((await edit('My game', { out, grid: 2 })).puzzle.tiles[0]).toBe('Images/My-game/4.gif');
});

test('a puzzle whose images are lost takes a text, and is mended by its source', async () => {
  const { out, path, source } = await library({ grid: 2, title: 'Tom' });
  rmSync(join(out, 'Images'), { recursive: true });
  expect((await edit(path, { title: 'Thomas' })).warnings).toEqual([
    expect.stringMatching(/missing or broken/),
  ]);
  await edit(path, { source });
  expect((await openPuzzleFile(path)).puzzle).toMatchObject({ title: 'Thomas', number: 4 });
});

test('edits at the same time all take effect', async () => {
  const { path } = await library({ grid: 2, extended: true });
  await Promise.all([{ grid: 3 }, { title: 'A' }, { message: 'B' }].map((change) => edit(path, change)));
  expect((await openPuzzleFile(path)).puzzle).toMatchObject({ number: 9, title: 'A', message: 'B' });
});

test('bad input names its cause and changes nothing', async () => {
  const { out } = await library({ grid: 2 });
  writeFiles(out, { 'puzzles/bad.puz': 'name: bad\nnumber: 5\n', 'list.csv': 'oak,elm' });
  const before = snapshot(out);
  for (const [puzzle, options, type, message] of [
    ['cta', { title: 'A' }, InputError, /no puzzle "cta".*Did you mean "cat"/],
    ['bad', { title: 'A' }, InputError, /bad.puz, line/],
    ['cat', { grid: 11 }, UsageError, /from 2 to 10/],
    ['cat', { pieces: null }, UsageError, /does not fit --kind slider/],
    ['cat', { titel: null }, UsageError, /Did you mean "title"/],
    ['cat', { title: 'a'.repeat(201) }, UsageError, /limit is 200/],
    ['cat', { crop: '0,0,9000' }, InputError, /outside the picture/],
    ['cat', { source: join(out, 'list.csv') }, InputError, /not a picture/],
  ]) {
    const error = await edit(puzzle, { out, ...options }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(error.message).toMatch(message);
  }
  expect(snapshot(out)).toEqual(before);
});

test('make --force names the settings that it drops, and only those', async () => {
  const { out, source } = await library({ grid: 2, title: 'Our cat', message: 'Hi' });
  const again = async (options) => (await make({ source, out, force: true, ...options })).warnings;
  expect(await again({ crop: 'contain', title: 'Tom' })).toEqual([
    expect.stringMatching(/^--force dropped --grid 2 --message Hi of the old cat\..* edit /),
  ]);
  expect(await again({ kind: 'jigsaw', crop: 'centre', title: 'Tom', pieces: 4 })).toEqual([
    expect.stringMatching(/another kind/),
  ]);
  expect(await again({ kind: 'jigsaw', crop: 'contain', title: 'Tom', pieces: 6 })).toEqual([]);
});

test("a puzzle of the first release keeps its identity through a rename, and its record's files are replaced", async () => {
  const out = writeFiles(tempFolder(), { 'cat.jpg': jpeg });
  for (const path of ['puzzles', 'Images', '.puzzle-tools/made'])
    cpSync(packagePath(`tools/testing/released/a8b11f9/library/${path}`), join(out, path), {
      recursive: true,
    });
  const id = await idOf(join(out, 'puzzles/garden.puz'));
  const { path } = await edit('garden', { out, name: 'park' });
  expect(await idOf(path)).toBe(id);
  await expect(edit(path, { crop: 'contain' })).rejects.toThrow(/no recipe is remembered/);
  expect((await edit(path, { crop: 'contain', source: join(out, 'cat.jpg') })).puzzle.number).toBe(9);
  expect(existsSync(join(out, '.puzzle-tools/replaced'))).toBe(false);
});
