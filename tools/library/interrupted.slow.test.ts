import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../package-path.ts';
import { gradient, save } from '../picture/testing/pictures.ts';
import { runCli, spawnCli } from '../testing/cli.ts';
import { snapshot } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { sabotage } from '../testing/sabotage.ts';
import { Library } from './library.ts';
import { openPuzzleFile } from './open.ts';

const makeCat = ({ path }) => ['make', path, '--name', 'cat', '--grid', '2', '--force'];
const photo = (blue) => save(tempFolder(), 'photo.jpg', gradient(blue).jpeg().toBuffer());

function copyOf(library) {
  const copy = tempFolder();
  cpSync(library, copy, { recursive: true });
  return copy;
}

/** A library that holds a puzzle, and the arguments that replace it. */
async function aboutToReplace() {
  const library = tempFolder();
  await runCli(makeCat(await photo(0)), { cwd: library });
  return { library, before: snapshot(library), replace: makeCat(await photo(200)) };
}

describe.runIf(process.platform !== 'win32')('while a puzzle is being replaced,', () => {
  test('a hard kill at any step leaves the old puzzle to be recovered', async () => {
    const { library, before, replace } = await aboutToReplace();
    let killedMidway = 0;
    for (let step = 1; ; step++) {
      const cwd = copyOf(library);
      const { code } = await runCli(replace, { cwd, env: sabotage(`${step} SIGKILL`) });
      if (code !== null) {
        expect(code).toBe(0);
        break;
      }
      if (!existsSync(join(cwd, 'puzzles/cat.puz'))) killedMidway++;
      await new Library(cwd).recover();
      expect(snapshot(cwd), `killed before rename ${step}`).toEqual(before);
    }
    expect(killedMidway).toBeGreaterThan(10);
  });

  test('a second kill, during recovery, loses nothing either, and the next command mends it', async () => {
    const { library: cwd, before, replace } = await aboutToReplace();
    expect((await runCli(replace, { cwd, env: sabotage('14 SIGKILL') })).code).toBe(null);
    expect((await runCli(replace, { cwd, env: sabotage('7 SIGKILL') })).code).toBe(null);
    expect((await runCli(['validate'], { cwd })).code).toBe(0);
    expect(snapshot(cwd)).toEqual(before);
  });

  test('Ctrl-C in mid-swap lets the swap finish', async () => {
    const { library, replace } = await aboutToReplace();
    const undisturbed = copyOf(library);
    await runCli(replace, { cwd: undisturbed });
    await runCli(replace, { cwd: library, env: sabotage('9 SIGINT') });
    expect(snapshot(library)).toEqual(snapshot(undisturbed));
  });

  test('a disk that fills in mid-swap gets the old puzzle back at once', async () => {
    const { library: cwd, before, replace } = await aboutToReplace();
    const { code, stderr } = await runCli(replace, { cwd, env: sabotage('13 ENOSPC') });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: .*the disk is full[^\n]*\n$/);
    expect(snapshot(cwd)).toEqual(before);
  });

  test('a write that the system cuts off changes nothing', async () => {
    const { library: cwd, before, replace } = await aboutToReplace();
    const limited = ['-c', 'ulimit -f 2 && exec "$@"', 'sh', process.execPath, packagePath('dist/cli.cjs')];
    const { status, stderr } = spawnSync('sh', [...limited, ...replace], { cwd, encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: [^\n]*larger than this system allows[^\n]*\n$/);
    expect(snapshot(cwd)).toEqual(before);
  });

  test('another run waits its turn', async () => {
    const { library: cwd, replace } = await aboutToReplace();
    const other = makeCat(await photo(100));
    const alone = copyOf(cwd);
    await runCli(other, { cwd: alone });

    const first = spawnCli(replace, { cwd, env: sabotage('9 SIGSTOP') });
    await expect.poll(() => existsSync(join(cwd, 'puzzles/cat.puz')), { timeout: 60_000 }).toBe(false);
    const locks = watch(join(cwd, '.puzzle-tools/locks'));
    const second = runCli(other, { cwd });
    await once(locks, 'change');
    locks.close();
    first.child.kill('SIGCONT');
    expect([(await first.ended).code, (await second).code]).toEqual([0, 0]);
    expect(snapshot(cwd)).toEqual(snapshot(alone));
  });
});

test.runIf(process.platform !== 'win32')('Ctrl-C stops a batch and leaves only whole puzzles', async () => {
  const [photos, cwd] = [tempFolder(), tempFolder()];
  const jpeg = await gradient().jpeg().toBuffer();
  for (let index = 0; index < 30; index++) await save(photos, `${index}.jpg`, jpeg);
  const { code, stderr } = await runCli(['make', photos], { cwd, env: sabotage('30 SIGINT') });
  expect(code).toBe(null);
  expect(stderr).toMatch(/Stopped after \d+ of 30/);
  const names = readdirSync(join(cwd, 'Images'));
  expect(names.length).toBeLessThan(30);
  for (const name of names) await openPuzzleFile(join(cwd, `puzzles/${name}.puz`));
  expect(existsSync(join(cwd, '.puzzle-tools/swap'))).toBe(false);
});

test('of runs that make one name at once, exactly one wins', async () => {
  const cwd = tempFolder();
  const photos = await Promise.all([0, 100, 200].map(photo));
  const runs = await Promise.all(photos.map(({ path }) => runCli(['make', path], { cwd })));
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 1, 1]);
  const alone = tempFolder();
  await runCli(['make', photos[runs.findIndex(({ code }) => code === 0)].path], { cwd: alone });
  expect(snapshot(cwd)).toEqual(snapshot(alone));
});

test.each([
  [{ version: 1, moves: [['stolen', '../private']] }, /leads out of the library/],
  [{ version: 2, moves: [] }, /Update puzzle-tools/],
])('the journal %j is refused and moves nothing', async (journal, message) => {
  const home = tempFolder();
  const library = join(home, 'library');
  mkdirSync(join(library, '.puzzle-tools/swap'), { recursive: true });
  writeFileSync(join(library, '.puzzle-tools/swap/journal.json'), JSON.stringify(journal));
  writeFileSync(join(library, '.puzzle-tools/.gitignore'), '*\n');
  writeFileSync(join(home, 'private'), 'mine');
  const before = snapshot(home);
  await expect(new Library(library).recover()).rejects.toThrow(message);
  expect(snapshot(home)).toEqual(before);
});

test('recovery writes nothing in a library that needs none', async () => {
  const library = tempFolder();
  await new Library(library).recover();
  expect(readdirSync(library)).toEqual([]);
});
