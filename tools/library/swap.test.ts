import { chmodSync, lstatSync, readFileSync, renameSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { build, edit, list, make, remove } from '../index.ts';
import { photo, project } from '../manifest/testing/project.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { Library } from './library.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const OLD = { 'puzzles.yaml': 'old list', 'Images/a/1.gif': 'old tile', 'puzzles/a.puz': 'old puzzle' };
const read = (library, path) => readFileSync(join(library, path), 'latin1');

/** What a kill would leave of a library, after each rename of a transaction that replaces all of `OLD`. */
async function killedAtEachStep() {
  const library = writeFiles(tempFolder(), OLD);
  const states = [];
  const rename = renameSync.getMockImplementation();
  await renameSync.withImplementation(
    (from, to) => {
      rename(from, to);
      states.push(snapshot(library));
    },
    () =>
      new Library(library).transact((transaction) => {
        for (const path of Object.keys(OLD)) transaction.write(path, 'new');
      }),
  );
  return states.map((state) => writeFiles(tempFolder(), state));
}

test.each(Object.keys(OLD))(
  '%s, saved by hand after a kill at any step, outlasts the recovery',
  async (path) => {
    const killed = await killedAtEachStep();
    expect(killed).toHaveLength(7);
    for (const library of killed) {
      writeFiles(library, { [path]: 'mine' });
      await new Library(library).recover();
      // A hand edit of the last file to arrive builds on the whole change.
      const isWhole = library === killed.at(-1) && path === 'puzzles/a.puz';
      for (const [other, old] of Object.entries(OLD))
        expect(read(library, other)).toBe(other === path ? 'mine' : isWhole ? 'new' : old);
    }
  },
);

test('the file that a hand edit displaces is set aside, also under the journal of an earlier release', async () => {
  const library = (await killedAtEachStep()).at(-2);
  const file = '.puzzle-tools/swap/journal.json';
  const { moves } = JSON.parse(read(library, file));
  writeFiles(library, {
    [file]: JSON.stringify({ version: 1, moves: moves.map(([from, to]) => [from, to]) }),
    'puzzles.yaml': 'mine',
  });
  utimesSync(join(library, 'Images/a/1.gif'), 1000, 1000);
  utimesSync(join(library, file), 2000, 2000);
  await new Library(library).recover();
  expect(snapshot(library)).toMatchObject({ ...OLD, 'puzzles.yaml': 'mine' });
  expect(Object.values(snapshot(join(library, '.puzzle-tools/replaced')))).toEqual(['old list']);
});

describe.runIf(process.platform !== 'win32')('a file of the user', () => {
  function linkAway(library, path, folder = tempFolder()) {
    const target = join(folder, 'target');
    renameSync(join(library, path), target);
    symlinkSync(target, join(library, path));
    chmodSync(target, 0o600);
    return target;
  }
  const modeOf = (file) => statSync(file).mode & 0o777;

  test('stays a link, with its permissions, when it is a manifest that is edited', async () => {
    const { library, path } = await project('puzzles: [lists/week.txt, { source: photos/a.png, grid: 2 }]');
    await build(library);
    const target = linkAway(library, 'puzzles.yaml');
    chmodSync(path('puzzles.lock.json'), 0o600);
    await edit('week', { title: 'Fruit', out: library });
    await remove(['a'], { out: library });
    expect(readFileSync(target, 'utf8')).toMatch(/^(?!.*photos).*Fruit/s);
    expect(lstatSync(path('puzzles.yaml')).isSymbolicLink()).toBe(true);
    expect([target, path('puzzles.lock.json')].map(modeOf)).toEqual([0o600, 0o600]);
  });

  test('keeps its permissions and its link when it is a puzzle that is renamed', async () => {
    const { library: out, path } = await project('');
    for (const name of ['plain', 'linked'])
      await make({ source: path('photos/a.png'), name, pieces: 4, out });
    const target = linkAway(out, 'puzzles/linked.puz', out);
    for (const file of ['puzzles/plain.puz', 'Images/plain/picture.jpg']) chmodSync(path(file), 0o600);
    for (const name of ['plain', 'linked']) await edit(name, { name: `${name}-2`, title: 'New', out });
    expect(lstatSync(path('puzzles/linked-2.puz')).isSymbolicLink()).toBe(true);
    expect(readFileSync(target, 'utf8')).toContain('title: New');
    expect([target, path('puzzles/plain-2.puz'), path('Images/plain-2/picture.jpg')].map(modeOf)).toEqual([
      0o600, 0o600, 0o600,
    ]);
  });
});

test('a source that lies in Images/ stays where it is', async () => {
  const library = writeFiles(tempFolder(), {
    'Images/a/mine.png': await photo(1),
    'puzzles/a.puz':
      'kind: jigsaw\nversion: 1\nname: a\nimage: Images/a/mine.png\nthumbnail: Images/a/mine.png\nseed: 1\nrows: 2\ncolumns: 2\n',
  });
  const mine = read(library, 'Images/a/mine.png');
  await edit('a', { source: join(library, 'Images/a/mine.png'), pieces: 6, out: library });
  await edit('a', { crop: '0,0,100', out: library });
  expect(read(library, 'Images/a/mine.png')).toBe(mine);
  expect((await list(library)).unusedImages).toEqual([]);

  const [source, before] = [join(library, 'Images/a/picture.jpg'), snapshot(library)];
  await expect(edit('a', { source, crop: '0,0,64', out: library })).rejects.toThrow('is the source');
  await expect(
    make({ source, name: 'a', pieces: 4, crop: '0,0,64', force: true, out: library }),
  ).rejects.toThrow('is the source');
  expect(snapshot(library)).toEqual(before);
});

test('the bin grows in step with the number of built puzzles that are removed together', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `list-${index}`);
  const { library } = await project(
    `puzzles:\n${names.map((name) => `  - { source: lists/week.txt, kind: words, name: ${name} }\n`).join('')}`,
  );
  await build(library);
  await remove(names, { out: library });
  const bin = Object.values(snapshot(join(library, '.puzzle-tools/removed'))).join('');
  expect(bin.match(/list-7\b/g).length).toBeLessThan(names.length / 2);
});
