import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exportPuzzles } from '../../commands/export/export.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addWords } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';
import { makeFrom, puzzleAt } from './testing/uploads.ts';

const picture = await gradient().png().toBuffer();

/** The puzzles of which git would take any file. */
function inGit(cwd) {
  execFileSync('git', ['init', '--quiet'], { cwd });
  const paths = String(execFileSync('git', ['ls-files', '--others', '--exclude-standard'], { cwd }));
  return [...new Set(paths.match(/(?<=^(puzzles|Images)\/)[^./]+/gm))].sort();
}

async function exported(target) {
  const out = join(tempFolder(), 'pack.zip');
  await exportPuzzles([target], { out });
  return Object.keys(unzipSync(readFileSync(out))).flatMap(
    (path) => path.match(/^puzzles\/(.*)\.puz$/)?.[1] ?? [],
  );
}

test('an upload reaches git and exports only while it is listed, or when it is named', async () => {
  const library = writeFiles(tempFolder(), { 'puzzles/.gitignore': 'drafts/\r\n*.bak' });
  addWords(library, 'own');
  const { guest } = await startSite(library);
  const { address } = await makeFrom(guest, { grid: 2 }, picture);
  const { name } = await puzzleAt(guest, address);
  const passedOn = async () => [
    inGit(library),
    await exported(library),
    await exported(`${library}/puzzles/*.puz`),
  ];
  expect(await passedOn()).toEqual(Array(3).fill(['own']));
  expect(await exported(join(library, `puzzles/${name}.puz`))).toEqual([name]);

  await guest.put(`api/puzzles/${address}/listing`, { listed: true });
  expect(await passedOn()).toEqual(Array(3).fill(['own', name]));
  await guest.put(`api/puzzles/${address}/listing`, { listed: false });
  expect(await passedOn()).toEqual(Array(3).fill(['own']));

  rmSync(join(library, 'puzzles/own.puz'));
  await expect(exported(library)).rejects.toThrow(/only visitors' unlisted uploads/);
  await guest.delete(`api/puzzles/${address}`);
  expect(readFileSync(join(library, 'puzzles/.gitignore'), 'utf8')).toMatch(/^drafts\/\n\*\.bak\n#.*\n$/);
});

test("an earlier release's uploads are all held back, until the site starts and tells them apart", async () => {
  const library = tempFolder();
  addWords(library, 'own');
  const { guest, stop } = await startSite(library);
  await makeFrom(guest, { grid: 2 }, picture);
  const { name } = await puzzleAt(guest, (await makeFrom(guest, { grid: 2, listed: true }, picture)).address);
  await stop();
  for (const folder of ['puzzles', 'Images']) rmSync(join(library, folder, '.gitignore'));
  expect(await exported(library)).toEqual(['own']);
  await startSite(library);
  expect([inGit(library), await exported(library)]).toEqual(Array(2).fill(['own', name]));
});
