import { renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build, edit } from '../index.ts';
import { readCollection, stampOfCollection } from './collection.ts';
import { project } from './testing/project.ts';

const MANIFEST = `title: Advent
author: Ana
message: In the shed
sequence: true
url: https://example.org/advent/
searchable: true
theme: { color: "#b00020", logo: photos/a.png, scheme: dark }
listed: true
defaults: { kind: words }
puzzles:
  - { source: lists/week.txt, name: two }
  - { source: lists/week.txt, name: one, opens: 2999-01-01, answer: acorn }
`;

async function built() {
  const here = await project(MANIFEST);
  await build(here.manifest);
  return here;
}

test.each([
  ['has a fault', ({ write }) => write({ 'puzzles.yaml': `titel: x\n${MANIFEST}` })],
  ['is absent', ({ manifest }) => rmSync(manifest)],
  ['is renamed', ({ manifest, path }) => renameSync(manifest, path('advent.yaml'))],
  [
    'is renamed with its lock file',
    ({ path }) => {
      for (const ending of ['yaml', 'lock.json'])
        renameSync(path(`puzzles.${ending}`), path(`advent.${ending}`));
    },
  ],
])('every key holds from the lock file when the manifest %s', async (_, change) => {
  const here = await built();
  here.write({ 'packages.lock.json': '{ "version": 2 }' });
  const before = await readCollection(here.library);
  expect(Object.keys(before.about)).toHaveLength(7);
  change(here);
  expect({ ...(await readCollection(here.library)) }).toEqual({ ...before, isLastBuild: true });
});

test('a manifest of another name counts once it is built, but not beside puzzles.yaml', async () => {
  const { library, manifest, path, write } = await built();
  write({ 'advent.yaml': MANIFEST.replace('2999', '2998') });
  await expect(build(path('advent.yaml'))).rejects.toThrow('Only puzzles.yaml keeps');
  rmSync(manifest);
  const stamp = stampOfCollection(library);
  await build(path('advent.yaml'));
  expect(stampOfCollection(library)).not.toBe(stamp);
  const collection = await readCollection(library);
  expect([collection.paths.length, collection.placeOf('puzzles/one.puz').opens]).toEqual([2, '2998-01-01']);
});

test('without the manifest, a rename cannot open a door', async () => {
  const { library: out, manifest } = await built();
  rmSync(manifest);
  await expect(edit('one', { name: 'uno', out })).rejects.toThrow('open it early');
  expect((await edit('one', { title: 'Uno', out })).changed).toEqual(['title']);
});
