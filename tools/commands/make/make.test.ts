import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make, makeAll } from './make.ts';

const jpeg = await gradient().jpeg().toBuffer();

test('a path, bytes and typed values give the same puzzle', async () => {
  const source = join(writeFiles(tempFolder(), { 'My cat.jpg': jpeg }), 'My cat.jpg');
  const [one, other] = [tempFolder(), tempFolder()];
  const made = await make({ source, grid: 3, crop: { left: 0, top: 10, side: 450 }, out: one });
  expect(made).toMatchObject({ path: join(one, 'puzzles/My-cat.puz'), puzzle: { number: 9 }, warnings: [] });
  await make({ source: new Uint8Array(jpeg), name: 'My cat', grid: '3x3', crop: '0,10,450', out: other });
  expect(snapshot(join(other, 'Images'))).toEqual(snapshot(join(one, 'Images')));
});

test.each([
  [{ source: jpeg }, UsageError, /needs a name/],
  [{}, UsageError, /Which picture/],
  [{ source: 'a.jpg', force: 'no' }, UsageError, /"force" must be true or false/],
  [{ source: 7 }, UsageError, /path or a Uint8Array/],
  [{ source: 'a.jpg', kind: 'maze' }, UsageError, /slider, jigsaw or words/],
  [{ source: 'a.jpg', gird: 3 }, UsageError, /no option "gird". Did you mean "grid"/],
  [{ source: 'a.jpg', grid: 2.5 }, UsageError, /whole number from 2 to 10, not 2.5/],
  [{ source: 'a.jpg', grid: '3x4' }, UsageError, /--grid cannot be "3x4".*square/],
  [{ source: 'a.jpg', crop: { left: 0 } }, UsageError, /--crop cannot be/],
  [{ source: 'a.jpg', extended: 'yes' }, UsageError, /--extended cannot be "yes"/],
  [{ source: 'a.jpg', title: 7 }, UsageError, /--title cannot be 7/],
  [{ kind: 'words', board: { columns: 5 } }, UsageError, /--board cannot be/],
  [{ source: 'lost.jpg' }, InputError, /^lost\.jpg: there is no such file/],
  [{ source: jpeg.subarray(0, 900), name: 'a' }, InputError, /^a: .*cut short/],
])('%#: a bad call is refused, and writes nothing', async (options, type, message) => {
  const out = join(tempFolder(), 'library');
  const error = await make({ ...options, out }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(type);
  expect(error.message).toMatch(message);
  expect(existsSync(out)).toBe(false);
});

test('a batch reports each outcome, and returns them in the order of the sources', async () => {
  const folder = writeFiles(tempFolder(), { 'a.jpg': jpeg, 'b.jpg': '', 'c.jpg': jpeg, 'notes.txt': 'hi' });
  const steps = [];
  const result = await makeAll([folder], { out: tempFolder(), onProgress: (step) => steps.push(step) });
  expect(result).toMatchObject({
    made: [{ puzzle: { name: 'a' } }, { puzzle: { name: 'c' } }],
    failed: [{ source: join(folder, 'b.jpg'), message: expect.stringContaining('empty') }],
    warnings: [expect.stringContaining('notes.txt')],
  });
  expect(steps.map(({ done, total }) => `${done}/${total}`)).toEqual(['0/3', '1/3', '2/3', '3/3']);
  expect(steps.filter(({ made }) => made)).toHaveLength(2);
});

test('an aborted batch rejects, and keeps only the whole puzzles that it reported', async () => {
  const photos = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`${index}.jpg`, jpeg]));
  const [out, stop, names] = [tempFolder(), new AbortController(), []];
  function onProgress({ made }) {
    if (made && names.push(made.puzzle.name)) stop.abort();
  }
  const batch = makeAll([writeFiles(tempFolder(), photos)], { out, signal: stop.signal, onProgress });
  await expect(batch).rejects.toMatchObject({ name: 'AbortError' });
  expect(names.length).toBeLessThan(200);
  expect(readdirSync(join(out, 'Images')).sort()).toEqual(names.sort());
});

test('--format json prints what was made and what failed, and nothing else', async () => {
  const cwd = writeFiles(tempFolder(), { 'a.jpg': jpeg });
  const { code, stdout } = await runCli(['make', 'a.jpg', 'lost.jpg', '--grid=2', '--format=json'], { cwd });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    made: [
      {
        path: expect.stringMatching(/puzzles.a\.puz$/),
        puzzle: expect.objectContaining({ number: 4 }),
        warnings: [],
        codedWarnings: [],
      },
    ],
    failed: [{ source: 'lost.jpg', message: expect.stringContaining('no such file') }],
  });
});
