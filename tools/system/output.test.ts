import {
  appendFileSync,
  chmodSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cut, exportPuzzles, make, print } from '../index.ts';
import { gradient } from '../picture/testing/pictures.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { writeOutput } from './output.ts';

async function jigsaw() {
  const out = tempFolder();
  const source = await gradient().resize(200).jpeg().toBuffer();
  return (await make({ source, name: 'logo', kind: 'jigsaw', pieces: 4, out })).path;
}

test.each([
  ['thesis.pdf', print, async (bytes) => (await PDFDocument.load(bytes)).getPageCount() > 0],
  ['logo.svg', print, (bytes) => /<\/svg>\s*<!--[^>]*-->\n$/.test(bytes.toString())],
  ['index.html', exportPuzzles, (bytes) => bytes.toString().startsWith('<!doctype html>')],
  ['backup.zip', exportPuzzles, (bytes) => 'puzzles/logo.puz' in unzipSync(bytes)],
])('%s is replaced only by force, or while it is as we wrote it', async (name, command, isSound) => {
  const [puzzle, out] = [await jigsaw(), join(writeFiles(tempFolder(), { [name]: 'mine' }), name)];
  const refusal = { code: 'notOurFile', message: expect.stringContaining('--force') };
  await expect(command([puzzle], { out })).rejects.toMatchObject(refusal);
  expect(readFileSync(out, 'utf8')).toBe('mine');

  await command([puzzle], { out, force: true });
  await command([puzzle], { out });
  const written = readFileSync(out);
  expect(await isSound(written)).toBe(true);

  appendFileSync(out, 'my note');
  await expect(command([puzzle], { out })).rejects.toMatchObject(refusal);
  writeFileSync(out, written.with(100, written[100] ^ 1));
  await expect(command([puzzle], { out })).rejects.toMatchObject(refusal);
});

test.each([
  ['index.html', (puzzle, options) => exportPuzzles([puzzle], options)],
  ['pieces.json', cut],
])('a folder that holds its own %s is written only by force', async (name, command) => {
  const [puzzle, out] = [await jigsaw(), writeFiles(tempFolder(), { [name]: 'mine', 'notes.txt': 'kept' })];
  await expect(command(puzzle, { out })).rejects.toMatchObject({ code: 'notOurFile' });
  expect(readFileSync(join(out, name), 'utf8')).toBe('mine');
  await command(puzzle, { out, force: true });
  await command(puzzle, { out });
  expect(readFileSync(join(out, 'notes.txt'), 'utf8')).toBe('kept');
});

test('a crossword file is still JSON, and an empty file is no loss', async () => {
  const file = join(writeFiles(tempFolder(), { 'a.ipuz': '' }), 'a.ipuz');
  await writeOutput(file, '{"title":"é"}\n');
  expect(await writeOutput(file, '{"title":"ü"}')).toBe(statSync(file).size);
  expect(JSON.parse(readFileSync(file, 'utf8')).title).toBe('ü');
});

test.runIf(process.platform !== 'win32')('an output keeps its link and its permissions', async () => {
  const [file, link] = [join(tempFolder(), 'a.html'), join(tempFolder(), 'b.html')];
  await writeOutput(file, 'one');
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeOutput(link, 'two');
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
  expect(readFileSync(file, 'utf8')).toMatch(/^two/);
});
