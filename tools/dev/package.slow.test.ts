import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { packagePath } from '../package-path.ts';
import { runCli, startServer } from '../testing/cli.ts';
import { tempFolder } from '../testing/folders.ts';

const INSTALL_MILLISECONDS = 900_000;

const SCRIPT = `
import { InputError, make, solve, validate } from 'puzzle-tools';
process.chdir(process.argv[1]);
const { path } = await make({ source: 'photo.jpg', name: 'scripted', grid: 2 });
const { files } = await validate([path]);
const { moves } = await solve('1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15');
console.log(files[0].valid, moves, await make({ source: 'absent.jpg' }).catch((error) => error instanceof InputError));`;

// As in a user's terminal: without what the npm that runs these tests has set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const npm = (cwd, ...args) => run(cwd, 'npm', ...args);

/** A repository with the project's files as they stand, and nothing installed or built. */
function freshClone() {
  const clone = tempFolder();
  const listed = run(packagePath(''), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((path) => path && existsSync(packagePath(path)))) {
    mkdirSync(dirname(join(clone, file)), { recursive: true });
    cpSync(packagePath(file), join(clone, file));
  }
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(
    clone,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
  return clone;
}

function writePhoto(folder) {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  return sharp({ create: { width: 640, height: 480, channels: 3, background: 'white', noise } }).toFile(
    join(folder, 'photo.jpg'),
  );
}

function install(spec) {
  const project = tempFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--engine-strict', '--no-audit', '--no-fund', '--prefer-offline', spec);
  return join(project, 'node_modules/puzzle-tools');
}

function fingerprint(folder) {
  return readdirSync(folder, { recursive: true }).map(
    (path) => `${path} ${statSync(join(folder, path)).mtimeMs}`,
  );
}

/** A package that only our own development brings in would fail on the day that a user first needs it. */
function expectDependenciesDeclared(installed) {
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const scripts = readdirSync(join(installed, 'dist')).filter((name) => name.endsWith('.cjs'));
  const code = scripts.map((name) => readFileSync(join(installed, 'dist', name), 'utf8')).join('');
  const used = [...code.matchAll(/\b(?:require|import)\("((?:@[\w-]+\/)?\w[\w.-]*)["/]/g)].map(
    ([, name]) => name,
  );
  expect(used).toContain('sharp');
  expect(used.filter((name) => !(name in dependencies) && !isBuiltin(name))).toEqual([]);
}

async function expectWorking(installed) {
  expectDependenciesDeclared(installed);
  const untouched = fingerprint(installed);
  const cwd = tempFolder();
  const options = { cwd, cli: join(installed, '../.bin/puzzle-tools') };
  const server = await startServer(['play', '--no-open', '--port', '0'], options);
  try {
    const titles = async () => JSON.stringify(await (await fetch(`${server.url}api/puzzles`)).json());
    expect(await (await fetch(server.url)).text()).toContain('<div id="app">');
    expect(await titles()).toContain('fifteen');
    await writePhoto(cwd);
    expect(await runCli(['make', 'photo.jpg', '--grid', '3'], options)).toMatchObject({ code: 0 });
    expect(await runCli(['validate', '!draft*'], options)).toMatchObject({ code: 0 });
    expect(await runCli(['export', '--out', 'gift.html'], options)).toMatchObject({ code: 0 });
    expect(
      run(join(installed, '../..'), process.execPath, '--input-type=module', '--eval', SCRIPT, cwd),
    ).toBe('true L true\n');
    expect(existsSync(join(installed, 'dist/types/tools/index.d.ts'))).toBe(true);
    await expect.poll(titles, { timeout: 30_000 }).toContain('photo');
  } finally {
    await server.stop();
  }
  expect(fingerprint(installed)).toEqual(untouched);
}

test('npm start sets up a fresh clone, and its tarball works without what the user made there', {
  timeout: INSTALL_MILLISECONDS,
}, async () => {
  const clone = freshClone();
  await writePhoto(join(clone, 'docs'));
  npm(join(clone, 'docs'), 'start', '--', 'make', 'photo.jpg', '--name', 'mine', '--out', '..');
  expect(existsSync(join(clone, 'puzzles/mine.puz'))).toBe(true);
  writeFileSync(join(clone, '5001_puzzle.err'), 'an error');
  expect(run(clone, 'git', 'status', '--porcelain')).toBe('?? docs/photo.jpg\n');

  // `npm pack` must need no command before it.
  for (const folder of ['node_modules', 'dist']) rmSync(join(clone, folder), { recursive: true });
  npm(clone, 'pack');
  const installed = install(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
  for (const folder of ['puzzles', 'Images']) {
    const samples = readdirSync(join(clone, folder)).filter((name) => !name.startsWith('mine'));
    expect(readdirSync(join(installed, folder))).toEqual(samples);
  }
  expect(existsSync(join(installed, '5001_puzzle.err'))).toBe(false);
  expect(JSON.parse(readFileSync(join(installed, 'schema/puzzle.schema.json'), 'utf8')).title).toBe('Puzzle');
  await expectWorking(installed);
});

test('the package works when installed from a git URL', { timeout: INSTALL_MILLISECONDS }, async () => {
  await expectWorking(install(`git+${pathToFileURL(freshClone())}`));
});
