import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../schema/errors.ts';
import { make } from '../commands/make/make.ts';
import { validate } from '../commands/validate/validate.ts';
import { openPuzzleFile } from '../library/open.ts';
import { packagePath } from '../package-path.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { build } from './build.ts';
import { digestOf } from './originals.ts';
import { photo, project } from './testing/project.ts';

const MANIFEST = `title: Term
defaults: { grid: 3, size: 50, pieces: 4 }
puzzles:
  - { source: photos/a.png, kind: jigsaw, message: Hello }
  - photos/b*.png
  - { source: lists/week.txt, kind: words }
`;

async function built(manifest = MANIFEST) {
  const here = await project(manifest);
  await build(here.manifest);
  return here;
}

const namesOf = ({ made }) => made.map(({ path }) => basename(path, '.puz'));

/** As git on Windows would check it out. */
function cloneOf(here) {
  const files = Object.entries(here.committed()).map(([path, text]) => [
    path,
    Buffer.from(/\.(puz|txt|json|yaml)$/.test(path) ? text.replaceAll('\n', '\r\n') : text, 'latin1'),
  ]);
  return writeFiles(tempFolder(), Object.fromEntries(files));
}

test('it makes valid puzzles, the same bytes each time, and then has nothing to do', async () => {
  const here = await project(MANIFEST);
  expect(namesOf(await build(here.library))).toEqual(['a', 'b2', 'b10', 'week']);
  const { files } = await validate([here.library], { strict: true });
  expect(files.filter(({ valid }) => valid).map(({ path }) => basename(path))).toHaveLength(5);
  expect((await built()).committed()).toEqual(here.committed());

  const written = () => ['puzzles/a.puz', 'puzzles.lock.json'].map((path) => statSync(here.path(path)).ino);
  const before = written();
  expect(await build(here.manifest)).toMatchObject({
    made: [],
    removed: [],
    unchanged: ['a', 'b2', 'b10', 'week'],
  });
  expect(written()).toEqual(before);
});

test('it makes only what changed, and ends where a build from nothing would', async () => {
  const here = await built();
  const changed = MANIFEST.replace('Hello', 'Goodbye').replace('kind: words', 'kind: words, seed: 3');
  here.write({ 'puzzles.yaml': changed, 'photos/b2.png': await photo(9) });
  expect((await build(here.manifest, { check: true })).outOfDate).toEqual([
    expect.stringContaining('"a" is out of date: its texts have changed'),
    expect.stringContaining('"b2" is out of date: its source has changed'),
    expect.stringContaining('"week" is out of date: its options have changed'),
  ]);
  expect(namesOf(await build(here.manifest))).toEqual(['a', 'b2', 'week']);

  const fresh = await project(changed);
  fresh.write({ 'photos/b2.png': await photo(9) });
  await build(fresh.manifest);
  expect(here.committed()).toEqual(fresh.committed());
});

test('a remembered source is read again when it changes but keeps its size and time', async () => {
  vi.useFakeTimers({ now: Date.now() + 60_000, toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const here = await project('puzzles: [{ source: lists/week.txt, kind: words }]');
  utimesSync(here.path('lists/week.txt'), 1000, 1000);
  await build(here.manifest);
  expect(here.read('.puzzle-tools/source-digests.json')).toContain('week.txt');
  here.write({ 'lists/week.txt': 'melon\nbanana\ncherry\n' });
  utimesSync(here.path('lists/week.txt'), 1000, 1000);
  expect(namesOf(await build(here.manifest))).toEqual(['week']);
});

test('a fresh clone with other line ends is up to date, and a check writes nothing', async () => {
  const clone = cloneOf(await built());
  const before = snapshot(clone);
  expect(await build(clone, { check: true })).toMatchObject({ outOfDate: [] });
  expect(snapshot(clone)).toEqual(before);
  expect(await build(clone)).toMatchObject({ made: [], removed: [] });
  expect(snapshot(clone)).toMatchObject(before);

  rmSync(join(clone, 'Images/b2/1.gif'));
  rmSync(join(clone, 'photos/b10.png'));
  const spoilt = snapshot(clone);
  expect((await build(clone, { check: true })).outOfDate).toEqual([
    expect.stringContaining('"b10" is built, but no longer listed'),
    expect.stringContaining('Images/b2/1.gif is missing'),
  ]);
  expect(snapshot(clone)).toEqual(spoilt);
});

test("another platform's images are up to date, and outlast a new message", async () => {
  const here = await built();
  const path = 'Images/a/picture.jpg';
  const ours = Buffer.from(here.committed()[path], 'latin1');
  const theirs = Buffer.concat([ours, Buffer.from([0])]);
  here.write({
    [path]: theirs,
    'puzzles.lock.json': here.read('puzzles.lock.json').replace(digestOf(ours), digestOf(theirs)),
  });
  expect((await build(here.manifest, { check: true })).outOfDate).toEqual([]);

  here.write({ 'puzzles.yaml': MANIFEST.replace('Hello', 'Goodbye') });
  await build(here.manifest);
  expect(here.read('puzzles/a.puz')).toContain('Goodbye');
  expect(here.committed()[path]).toBe(theirs.toString('latin1'));
});

test('a classic puzzle keeps its scores through its first text, its language and their removal', async () => {
  const manifest = (keys) => `puzzles: [{ source: photos/a.png, grid: 2, ${keys} }]`;
  const here = await project(manifest(''));
  await build(here.manifest);
  const open = () => openPuzzleFile(here.path('puzzles/a.puz'));
  const { id, puzzle } = await open();
  expect(puzzle.version).toBeUndefined();
  for (const [keys, wanted] of [
    ['message: Hello', ['Hello', undefined]],
    ['message: Hola, language: es', ['Hola', 'es']],
    ['', [undefined, undefined]],
  ]) {
    here.write({ 'puzzles.yaml': manifest(keys) });
    await build(here.manifest);
    const now = await open();
    expect([now.id, now.puzzle.message, now.puzzle.language]).toEqual([id, ...wanted]);
    expect((await build(here.manifest, { check: true })).outOfDate).toEqual([]);
  }
});

test('a new order or day is out of date, and makes nothing', async () => {
  const here = await built();
  here.write({ 'puzzles.yaml': MANIFEST.replace('Hello', 'Hello, opens: 2030-01-01') });
  expect((await build(here.manifest, { check: true })).outOfDate).toHaveLength(1);
  expect((await build(here.manifest)).made).toEqual([]);
  expect((await build(here.manifest, { check: true })).outOfDate).toEqual([]);
});

test('in a fresh clone it removes what it built, and only that', async () => {
  const clone = cloneOf(await built());
  await make({ source: join(clone, 'photos/a.png'), name: 'mine', grid: 2, out: clone });
  writeFiles(clone, {
    'Images/a/note.txt': 'mine',
    'puzzles/week.puz': 'kind: words\n# changed by hand\n',
    'puzzles.yaml': 'puzzles: [{ source: photos/b2.png, grid: 2, size: 50 }]',
  });
  const { removed, warnings } = await build(clone);
  expect(removed).toEqual(['a', 'b10', 'week']);
  expect(warnings).toEqual([expect.stringContaining('changed by hand are kept in')]);
  const left = Object.keys(snapshot(clone)).filter(
    (path) => !/^(photos|lists|Images\/mine|\.puzzle-tools\/(made|source-digests|\.))/.test(path),
  );
  expect(left).toEqual([
    expect.stringMatching(/^\.puzzle-tools\/replaced\/week-.*\/puzzles\/week\.puz$/),
    'Images/a/note.txt',
    ...['1', '2', '3', '4', 'b2_thumbnail', 'blank'].map((name) => `Images/b2/${name}.gif`),
    expect.stringMatching(/^Images\/b2\/board-/),
    'puzzles.lock.json',
    'puzzles.yaml',
    'puzzles/b2.puz',
    'puzzles/mine.puz',
  ]);
});

test('a puzzle that it did not make is never replaced', async () => {
  const here = await project('puzzles: [{ source: photos/a.png, grid: 3 }]');
  await make({ source: here.path('photos/b2.png'), name: 'a', grid: 2, out: here.library });
  const before = here.committed();
  await expect(build(here.manifest)).rejects.toThrow('puzzles/a.puz exists, and build did not make it');
  expect(here.committed()).toEqual(before);
});

test('a faulty manifest changes nothing, and a bad source costs only its own puzzle', async () => {
  const here = await built();
  renameSync(here.path('photos'), here.path('fotos'));
  await expect(build(here.manifest)).rejects.toThrow(InputError);
  renameSync(here.path('fotos'), here.path('photos'));

  const old = here.read('puzzles/b2.puz');
  here.write({ 'photos/b2.png': 'broken', 'photos/b3.png': await photo(5) });
  await expect(build(here.manifest)).rejects.toThrow(/puzzles\.yaml:5:5: photos\/b2\.png: /);
  expect(here.read('puzzles/b2.puz')).toBe(old);
  expect(await build(here.manifest, { check: true })).toMatchObject({
    unchanged: ['a', 'b3', 'b10', 'week'],
    outOfDate: [expect.stringContaining('"b2"')],
  });
});

test('a pattern over everything leaves the built tiles alone', async () => {
  const here = await built('puzzles: [{ source: "**/*", grid: 2, size: 50, except: photos/b*.png }]');
  expect(await build(here.manifest)).toMatchObject({ made: [], unchanged: ['a'] });
});

test('after a kill, the next build knows the puzzles for its own', async () => {
  const here = await project(MANIFEST);
  let lockInMidBuild = '';
  await build(here.manifest, {
    onProgress({ made }) {
      if (made) lockInMidBuild = here.read('puzzles.lock.json');
    },
  });
  here.write({ 'puzzles.lock.json': lockInMidBuild, 'puzzles.yaml': 'puzzles: [photos/b2.png]' });
  expect(await build(here.manifest)).toMatchObject({ removed: ['a', 'b10', 'week'], warnings: [] });
  expect(existsSync(here.path('Images/a'))).toBe(false);
});

test('a puzzle that is removed during a build stays so', async () => {
  const here = await built();
  here.write({ 'photos/b2.png': await photo(8), 'photos/b10.png': await photo(9) });
  let others = null;
  const onProgress = () => {
    others ??= spawnSync(process.execPath, [packagePath('dist/cli.cjs'), 'remove', 'b2', 'week'], {
      cwd: here.library,
    });
  };
  expect(namesOf(await build(here.manifest, { onProgress }))).toEqual(['b10']);
  expect(others.status).toBe(0);
  expect(readdirSync(here.path('puzzles'))).toEqual(['a.puz', 'b10.puz']);
  expect((await build(here.manifest, { check: true })).outOfDate).toEqual([]);
});

test('stopping keeps what is made', async () => {
  const here = await project(MANIFEST);
  const stop = new AbortController();
  const onProgress = ({ made }) => made && stop.abort(new Error('enough'));
  await expect(build(here.manifest, { signal: stop.signal, onProgress })).rejects.toThrow('enough');
  expect((await build(here.manifest)).unchanged).not.toEqual([]);
});

test.each([
  ['<<<<<<< HEAD\n{}', 'is damaged'],
  ['{ "version": 2 }', 'newer puzzle-tools'],
  ['{ "version": 1, "puzzles": [{ "name": "x", "files": { "photos/a.png": "" } }] }', 'is damaged'],
])('the lock file %j is refused', async (lock, reason) => {
  const here = await project(MANIFEST);
  here.write({ 'puzzles.lock.json': lock });
  await expect(build(here.manifest)).rejects.toThrow(reason);
});

test("a sender's choices reach the kinds that have them", async () => {
  const here = await built(`defaults: { mystery: true, level: hard, rotation: true, grid: 3, pieces: 4 }
puzzles:
  - { source: photos/a.png, kind: jigsaw }
  - { source: photos/b2.png, mystery: false }
  - { source: lists/week.txt, kind: words }
`);
  const keysOf = (name) => here.read(`puzzles/${name}.puz`).match(/^(version|mystery|level|rotation):.*/gm);
  expect(['a', 'b2', 'week'].map(keysOf)).toEqual([
    ['version: 2', 'mystery: true', 'rotation: true'],
    ['version: 2', 'level: hard'],
    ['version: 1'],
  ]);
});
