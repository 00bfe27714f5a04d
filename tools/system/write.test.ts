import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORDS } from '../../schema/testing/library.ts';
import { runCli } from '../testing/cli.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { sabotage } from '../testing/sabotage.ts';
import { withStaging, writeWhole } from './write.ts';

const onPosix = test.runIf(process.platform !== 'win32');
const EXPORT = ['export', '--out', 'out/pack.zip', '--force'];
const library = () => writeFiles(tempFolder(), { 'space.puz': WORDS, 'out/pack.zip': 'old' });

onPosix('a killed export keeps the old file, and the next one clears what it left', async () => {
  const cwd = library();
  await runCli(EXPORT, { cwd, env: sabotage('1 SIGKILL') });
  expect(snapshot(cwd)['out/pack.zip']).toBe('old');
  expect(readdirSync(join(cwd, 'out'))).toHaveLength(2);
  await runCli(EXPORT, { cwd });
  expect(readdirSync(join(cwd, 'out'))).toEqual(['pack.zip']);
});

onPosix.each(['SIGINT', 'SIGTERM'])('%s stops an export once its file is whole', async (signal) => {
  const cwd = library();
  expect((await runCli(EXPORT, { cwd, env: sabotage(`1 ${signal}`) })).code).toBeNull();
  expect(readdirSync(join(cwd, 'out'))).toEqual(['pack.zip']);
  expect(snapshot(cwd)['out/pack.zip']).toMatch(/^PK/);
});

test('the scratch folder of a run in progress is left alone', async () => {
  const folder = tempFolder();
  await withStaging(folder, async (staging) => {
    writeFiles(staging, { half: 'done' });
    await writeWhole(join(folder, 'other'), 'whole');
    expect(snapshot(staging)).toEqual({ half: 'done' });
  });
  expect(snapshot(folder)).toEqual({ other: 'whole' });
});
