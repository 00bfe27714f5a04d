import { mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_PUZZLES } from '../../../schema/pack/limits.ts';
import { placeImages } from '../../../schema/pack/zip.ts';
import { WORDS } from '../../../schema/testing/library.ts';
import { Library } from '../../library/library.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { build } from '../../manifest/build.ts';
import { readCollection } from '../../manifest/collection.ts';
import { project } from '../../manifest/testing/project.ts';
import { packagePath } from '../../package-path.ts';
import { startHome } from '../../server/testing/servers.ts';
import { runCli } from '../../testing/cli.ts';
import { snapshot } from '../../testing/files.ts';
import { library } from './testing/library.ts';

async function exportAndUnzip(here, ...targets) {
  await here.cli('export', ...targets, '--out', 'pack.zip');
  const unzipped = library();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(here.path('pack.zip'))))) {
    mkdirSync(path.endsWith('/') ? unzipped.path(path) : dirname(unzipped.path(path)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(unzipped.path(path), bytes);
  }
  await unzipped.cli('validate', '--strict');
  return unzipped;
}

async function identities(folder) {
  const files = await new Library(folder).list();
  return (await Promise.all(files.map((file) => openPuzzleFile(file)))).map(({ id }) => id).sort();
}

test('unzips to the very files that make wrote, the covered corner included', async () => {
  const here = library();
  await here.make('été', '--grid', '2');
  const unzipped = await exportAndUnzip(here);
  for (const folder of ['puzzles', 'Images']) {
    expect(snapshot(unzipped.path(folder))).toEqual(snapshot(here.path(folder)));
  }
});

test('says that its names come from Unix, and is the same bytes whatever the times and the zone', async () => {
  const here = library();
  for (const name of ['été', 'b']) writeFileSync(here.path(`${name}.puz`), WORDS);
  async function zip(newest, TZ) {
    for (const name of ['été', 'b']) utimesSync(here.path(`${name}.puz`), 0, name === newest ? 2e9 : 1e9);
    await runCli(['export', '--out', 'pack.zip'], { cwd: here.folder, env: { TZ } });
    return readFileSync(here.path('pack.zip'));
  }
  const bytes = await zip('été', 'Asia/Tokyo');
  expect(await zip('b', 'America/Lima')).toEqual(bytes);
  // Each record of the directory has its host system at byte 5, and its Unix mode at byte 40.
  const records = [...bytes.toString('latin1').matchAll(/PK\cA\cB/g)].map(({ index }) =>
    bytes.subarray(index),
  );
  expect(records.map((record) => [record[5], record.readUInt16LE(40).toString(8)])).toEqual([
    [3, '40755'],
    [3, '100644'],
    [3, '100644'],
  ]);
});

test('packs every kind, with the credits of the samples', async () => {
  const samples = ['wine', 'life-jigsaw', 'space-words'].map((name) => packagePath(`puzzles/${name}.puz`));
  const unzipped = await exportAndUnzip(library(), ...samples);
  const originals = await Promise.all(samples.map((file) => openPuzzleFile(file)));
  expect(await identities(unzipped.folder)).toEqual(originals.map(({ id }) => id).sort());
  expect(unzipped.read('CREDITS.txt')).toMatch(/Jakub Mede.*Aitzol Berasategi/s);
});

test('puzzles of one name, from libraries of any layout, stay apart', async () => {
  const [ours, loose] = [library(), library()];
  await ours.make('cat', '--grid', '2');
  await loose.make('cat', '--grid', '2');
  renameSync(loose.path('Images/cat'), loose.path('my tiles'));
  renameSync(loose.path('puzzles/cat.puz'), loose.path('Cat.puz'));
  writeFileSync(loose.path('Cat.puz'), loose.read('Cat.puz').replaceAll('Images/cat', 'my tiles'));

  const unzipped = await exportAndUnzip(ours, '.', loose.folder);
  expect(Object.keys(snapshot(unzipped.path('puzzles'))).sort()).toEqual(['Cat-2.puz', 'cat.puz']);
  const originals = [...(await identities(ours.folder)), ...(await identities(loose.folder))];
  expect(await identities(unzipped.folder)).toEqual(originals.sort());
});

test('refuses a pack of more puzzles than Load opens', async () => {
  const here = library();
  const words = 'kind: words\nname: words\ncolumns: 5\nrows: 5\n';
  for (let copy = 0; copy <= MAX_PUZZLES; copy++) writeFileSync(here.path(`${copy}.puz`), words);
  expect(await here.attempt('export', '--out', 'pack.zip')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${MAX_PUZZLES + 1} puzzles, and the limit is ${MAX_PUZZLES}`),
  });
});

test('no two images land on one file, on any system', () => {
  const folder = fc.constantFrom('', 'a/', 'A/', 'b/c/');
  const name = fc.constantFrom('1.gif', '1.GIF', 'a?.gif', 'a*.gif', '+2', '_2', 'dot.');
  const paths = fc.uniqueArray(fc.tuple(folder, name).map((parts) => parts.join('')));
  fc.assert(
    fc.property(paths, (sources) => {
      const placed = [...placeImages(sources, 'Images/x').values()].map((path) => path.toLowerCase());
      expect(new Set(placed).size).toBe(sources.length);
      for (const path of placed) expect(path).toMatch(/^images\/x\/(\+\d+\/)?[\w.]*\w$/);
    }),
  );
});

test('keeps the title, the order and the days, so that its unzipped puzzles open no closed door', async () => {
  const { library: folder, manifest } = await project(`title: Advent
author: Ana
message: In the shed!
sequence: true
defaults: { kind: words }
puzzles:
  - { source: lists/week.txt, name: zebra }
  - { source: lists/week.txt, name: apple, opens: 2999-12-02, answer: Acorn }
`);
  await build(manifest);
  const here = library(folder);
  const unzipped = await exportAndUnzip(here);
  expect(await readCollection(unzipped.folder)).toEqual(await readCollection(folder));
  for (const text of [here.read('puzzles.lock.json'), unzipped.read('puzzles.pack.json')])
    expect(text).not.toMatch(/acorn/i);

  const home = await startHome(unzipped.folder);
  expect((await home.get('api/launch')).body).toMatchObject({ title: 'Advent', author: 'Ana' });
  expect((await home.open('apple')).status).toBe(403);

  writeFileSync(unzipped.path('puzzles.pack.json'), '{ "version": 1, "puz');
  await expect(readCollection(unzipped.folder)).rejects.toMatchObject({ code: 'packDamaged' });
});
