import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dependencies } from '../../../package.json' with { type: 'json' };
import { photo } from '../../manifest/testing/project.ts';
import { packagePath } from '../../package-path.ts';
import { runCli } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';

function sh(script, cwd, env = {}) {
  return promisify(execFile)('bash', ['-ec', script], { cwd, env: { ...process.env, ...env } });
}

// In place of `npm install`, which needs the registry, the tarball is unpacked beside the dependencies that it declares.
test("after init, build and a commit, the workflow's commands pass in a fresh clone", async () => {
  const origin = writeFiles(tempFolder(), { 'snow.png': await photo(1), '.gitignore': '*.tgz\n' });
  expect(await runCli(['init'], { cwd: origin })).toMatchObject({ code: 0, stderr: '' });
  expect((await runCli(['build'], { cwd: origin })).code).toBe(0);
  const [clone, temp] = [tempFolder(), tempFolder()];
  const commit = 'git -c user.name=a -c user.email=a@example.org -c commit.gpgsign=false commit -qm Start';
  await sh(`git init -q && git add -A && ${commit} && git clone -q . "$CLONE"`, origin, { CLONE: clone });

  const { steps } = parse(readFileSync(join(clone, '.github/workflows/puzzles.yml'), 'utf8')).jobs.build;
  const [install, ...commands] = steps.flatMap(({ run }) => run ?? []);
  expect(existsSync(join(clone, 'snow.png'))).toBe(false);
  const env = {
    SITE_URL: 'https://ana.example/advent',
    RUNNER_TEMP: temp,
    PATH: join(temp, 'bin') + delimiter + process.env.PATH,
  };
  await sh(`tar -xzf ${install.match(/\S+\.tgz/)[0]} -C "$RUNNER_TEMP"`, clone, env);
  for (const name of Object.keys(dependencies)) {
    const link = join(temp, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packagePath(`node_modules/${name}`), link);
  }
  mkdirSync(join(temp, 'bin'));
  symlinkSync(join(temp, 'package/dist/cli.cjs'), join(temp, 'bin/puzzle-tools'));
  chmodSync(join(temp, 'bin/puzzle-tools'), 0o755);

  const { stdout } = await sh(commands.join('\n'), clone, env);
  expect(stdout).toContain('Checked 2 files: all valid');
  expect(readFileSync(join(temp, 'site/index.html'), 'utf8')).toContain('https://ana.example/advent/');
}, 60_000);
