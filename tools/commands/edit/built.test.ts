import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { build } from '../../manifest/build.ts';
import { photo, project } from '../../manifest/testing/project.ts';
import { startSite } from '../../server/testing/servers.ts';
import { list } from '../list/list.ts';
import { make } from '../make/make.ts';
import { remove, restore } from '../remove/remove.ts';
import { edit } from './edit.ts';

const MANIFEST = `# Advent
defaults: { grid: 2, size: 50 }
puzzles:
  - source: photos/a.png # the first
    title: Snow
  - source: photos/b*.png
  - { source: lists/week.txt, kind: words }
`;

/** Built, and then as a fresh clone has it. */
async function clone(text = MANIFEST) {
  const made = await project(text);
  await build(made.manifest);
  rmSync(made.path('.puzzle-tools'), { recursive: true });
  return { ...made, out: made.library };
}

test('edits change the manifest, and leave what a build of it gives', async () => {
  const { out, read, path, committed } = await clone();
  expect(await edit('a', { out, name: 'day-1', message: 'Hi', title: null })).toMatchObject({
    warnings: [],
    newLeaderboard: false,
  });
  expect(await edit('b2', { out, crop: '0,0,110' })).toMatchObject({
    changed: ['crop'],
    newLeaderboard: true,
  });
  expect((await edit('b2', { out, crop: '0,0,110' })).changed).toEqual([]);
  expect(read('puzzles.yaml')).toMatch(/# Advent.*# the first.*day-1/s);
  expect(existsSync(path('.puzzle-tools/replaced'))).toBe(false);
  expect(committed()).toEqual((await clone(read('puzzles.yaml'))).committed());
  expect((await list(out)).puzzles[0]).toMatchObject({
    source: path('photos/b2.png'),
    options: { crop: { side: 110 } },
  });
  await expect(edit('b2', { out, source: await photo(9) })).rejects.toThrow(/built from puzzles.yaml/);
});

test('a removal leaves the manifest, and undoing it returns there, together or one by one', async () => {
  const { out, read, committed } = await clone();
  const before = committed();
  await remove(['a', 'b10'], { out });
  expect(committed()).toEqual((await clone(read('puzzles.yaml'))).committed());
  await restore([], { out });
  expect(committed()).toEqual(before);

  await remove(['a', 'week'], { out });
  await restore(['week'], { out });
  expect(read('puzzles.yaml')).not.toContain('a.png');
  expect(committed()).toEqual((await clone(read('puzzles.yaml'))).committed());
});

test("a site's Delete leaves the manifest too, and make --force says that a build undoes it", async () => {
  const { out, read, path } = await clone();
  const { owner, linkOf } = await startSite(out);
  expect((await owner.delete(`api/puzzles/${await linkOf('Snow')}`)).status).toBe(204);
  expect(read('puzzles.yaml')).not.toContain('a.png');
  const { warnings } = await make({ source: path('lists/week.txt'), kind: 'words', force: true, out });
  expect(warnings[0]).toMatch(/the next build undoes this/);
});
