import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { make } from '../commands/make/make.ts';
import { chooseLibrary } from '../commands/targets.ts';
import { validate } from '../commands/validate/validate.ts';
import { ErrorLog } from '../server/error-log.ts';
import { ownerSecret } from '../server/site/owner-secret.ts';
import { SqliteStore } from '../store/sqlite-store.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';

function stagedState(cwd) {
  execFileSync('git', ['init', '--quiet'], { cwd });
  return execFileSync('git', ['add', '--all', '--dry-run'], { cwd, encoding: 'utf8' }).match(
    /\.puzzle-tools.*/g,
  );
}

const makeWords = (out) => make({ kind: 'words', out });

async function openDatabase(library) {
  const store = new SqliteStore(library, new ErrorLog(library), { writeAhead: false });
  await store.read(async () => {});
  await store.close();
}

test.each([
  ['make', makeWords],
  ["the owner's secret", ownerSecret],
  ['the database', openDatabase],
])('git ignores the state folder that %s starts', async (_, start) => {
  const library = tempFolder();
  await start(library);
  expect(readdirSync(library)).toContain('.puzzle-tools');
  expect(stagedState(library)).toBeNull();
});

test.each([
  ['make', makeWords],
  ['validate', (library) => validate([join(library, 'puzzles/old.puz')])],
  ['a server', chooseLibrary],
])('git ignores an older state folder once %s has seen it', async (_, touch) => {
  const library = writeFiles(tempFolder(), { '.puzzle-tools/owner.json': '{}', 'puzzles/old.puz': '' });
  expect(stagedState(library)).toHaveLength(1);
  await touch(library);
  expect(stagedState(library)).toBeNull();
});

test('a state folder that is a link does not make git ignore the folder that it leads to', async () => {
  const [library, elsewhere] = [tempFolder(), tempFolder()];
  symlinkSync(elsewhere, join(library, '.puzzle-tools'), 'junction');
  await chooseLibrary(library);
  expect(readdirSync(elsewhere)).toEqual([]);
});
