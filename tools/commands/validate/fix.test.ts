import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLEAN, IMAGES } from '../../../schema/testing/library.ts';
import { runCli } from '../../testing/cli.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { sabotage } from '../../testing/sabotage.ts';
import { validate } from './validate.ts';

const LOOSE = CLEAN.replace('size: ', 'Size = ');
const libraryOf = (files) => writeFiles(tempFolder(), { ...IMAGES, ...files });

test('fixes what it can, reports what is left, and changes nothing the second time', async () => {
  const untouched = { 'c.puz': LOOSE.replace('4', '5'), 'd.puz': CLEAN.trim() };
  const library = libraryOf({ 'a.puz': LOOSE, 'b.puz': `# mine\n${LOOSE}`, ...untouched });
  const run = async () => (await validate([library], { fix: true, strict: true })).files;
  const told = { diagnostics: [{ message: expect.stringContaining('left the comment on line 1,') }] };
  expect(await run()).toMatchObject([
    { fixed: true, valid: true, diagnostics: [] },
    { fixed: true, valid: false, ...told },
    { fixed: false, valid: false },
    { fixed: false, valid: true },
  ]);
  const after = snapshot(library);
  expect(after).toMatchObject({ 'a.puz': CLEAN, 'b.puz': `# mine\n${CLEAN}`, ...untouched });
  expect(await run()).toMatchObject([{ fixed: false }, { fixed: false, ...told }, {}, {}]);
  expect(snapshot(library)).toEqual(after);
});

test.runIf(process.platform !== 'win32')(
  'a file keeps its permissions, and a link stays a link',
  async () => {
    const library = libraryOf({ 'real.txt': LOOSE });
    chmodSync(join(library, 'real.txt'), 0o660);
    symlinkSync('real.txt', join(library, 'a.puz'));
    await validate([library], { fix: true });
    expect(readFileSync(join(library, 'real.txt'), 'utf8')).toBe(CLEAN);
    expect(lstatSync(join(library, 'a.puz')).isSymbolicLink()).toBe(true);
    expect(statSync(join(library, 'real.txt')).mode & 0o777).toBe(0o660);
  },
);

test('a file that cannot be written stays whole, fails the run, and does not stop the rest', async () => {
  const cwd = libraryOf({ 'a.puz': LOOSE, 'b.puz': LOOSE });
  const { code, stdout, stderr } = await runCli(['validate', '--fix'], { cwd, env: sabotage('1 ENOSPC') });
  expect(code).toBe(1);
  expect(stderr).toMatch(/"a.puz" cannot be fixed: the disk is full/);
  expect(stdout).toMatch(/^Fixed b.puz\n/);
  expect(snapshot(cwd)).toMatchObject({ 'a.puz': LOOSE, 'b.puz': CLEAN });
  expect(readdirSync(cwd).sort()).toEqual(['Images', 'a.puz', 'b.puz']);
});
