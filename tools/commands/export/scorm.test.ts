import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { addWords } from '../../server/testing/puzzles.ts';
import { startHome } from '../../server/testing/servers.ts';
import { tempFolder } from '../../testing/folders.ts';
import { exportPuzzles } from './export.ts';

test('a package has its manifest at the root, which lists every file, and the server gives the same', async () => {
  const library = tempFolder();
  addWords(library, 'tea', { title: 'Tea & <cake>' });
  const out = join(library, 'lesson.zip');
  expect(await exportPuzzles([library], { out, scorm: true })).toMatchObject({ format: 'scorm', count: 1 });
  const { 'imsmanifest.xml': bytes, ...files } = unzipSync(readFileSync(out));
  const manifest = strFromU8(bytes);
  expect([...manifest.matchAll(/<file href="(.*?)"/g)].map(([, href]) => href)).toEqual(Object.keys(files));
  expect(manifest).toContain('<title>Tea &#38; &#60;cake&#62;</title>');

  const answer = await fetch(`${(await startHome(library)).url}api/puzzles/tea/scorm.zip`);
  expect(answer.headers.get('content-disposition')).toContain('-scorm.zip');
  expect(strFromU8(unzipSync(new Uint8Array(await answer.arrayBuffer()))['imsmanifest.xml'])).toBe(manifest);
});

test('another ending, or too many puzzles, is refused with nothing written', async () => {
  const library = tempFolder();
  for (let index = 0; index <= 500; index++) addWords(library, `p${index}`);
  const to = (name) => exportPuzzles([library], { out: join(library, name), scorm: true });
  await expect(to('lesson')).rejects.toThrow('--out must end in .zip');
  await expect(to('lesson.zip')).rejects.toThrow('holds up to 500 puzzles');
  expect(readdirSync(library)).toEqual(['puzzles']);
});
