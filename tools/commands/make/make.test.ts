import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { kindsFrom } from '../../../schema/make/recipe.ts';
import { parseManifest } from '../../manifest/read.ts';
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
  [{ source: 'a.jpg', kind: 'maze' }, UsageError, /must be slider, jigsaw/],
  [{ source: 'a.jpg', gird: 3 }, UsageError, /no option "gird". Did you mean "grid"/],
  [{ source: 'a.jpg', grid: 2.5 }, UsageError, /whole number from 2 to 10, not 2.5/],
  [{ source: 'a.jpg', grid: '3x4' }, UsageError, /--grid cannot be "3x4".*square/],
  [{ source: 'a.jpg', crop: { left: 0 } }, UsageError, /--crop cannot be/],
  [{ source: 'a.jpg', extended: 'yes' }, UsageError, /--extended cannot be "yes"/],
  [{ source: 'a.jpg', title: 7 }, UsageError, /--title cannot be 7/],
  [{ kind: 'words', board: { columns: 5 } }, UsageError, /--board cannot be/],
  [{ source: 'a.jpg', kind: 'words', grid: 3 }, UsageError, /--grid does not fit --kind words/],
  [
    { source: 'a.jpg', untimed: true },
    UsageError,
    /--untimed is for --kind words, which is made from a word list/,
  ],
  [{ source: 'a.csv', grid: 3 }, UsageError, /--grid is for --kind slider, which is made from a picture/],
  [{ source: 'lost.jpg' }, InputError, /^lost\.jpg: there is no such file/],
  [{ source: jpeg.subarray(0, 900), name: 'a' }, InputError, /^a: .*cut short/],
])('%#: a bad call is refused, and writes nothing', async (options, type, message) => {
  const out = join(tempFolder(), 'library');
  const error = await make({ ...options, out }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(type);
  expect(error.message).toMatch(message);
  expect(existsSync(out)).toBe(false);
});

const LIST = 'brave\nclever\nkind\nquiet\n';
const [FROM_LIST] = kindsFrom('word list');

test.each([
  ['a.jpg', {}, 'slider'],
  ['a.jpg', { pieces: 12 }, 'jigsaw'],
  ['a.jpg', { rotation: true, mystery: true }, 'jigsaw'],
  ['photo.txt', {}, 'slider'],
  ['week.csv', {}, FROM_LIST],
  ['week.csv', { untimed: true }, 'words'],
  ['week', {}, FROM_LIST],
  ['week.md', { untimed: true }, 'words'],
])('%s with %j makes the kind %s, from a path and in a manifest', async (file, options, kind) => {
  const out = writeFiles(tempFolder(), { [file]: file.startsWith('week') ? LIST : jpeg });
  expect((await make({ source: join(out, file), ...options, out: tempFolder() })).puzzle.kind).toBe(kind);
  // A manifest goes by the name alone, since a clone may lack the file.
  if (['photo.txt', 'week'].includes(file)) return;
  const { puzzles, diagnostics } = await parseManifest(
    JSON.stringify({ puzzles: [{ source: file, ...options }] }),
    out,
  );
  expect([diagnostics, puzzles[0].kind]).toEqual([[], kind]);
});

test("a manifest's defaults choose no kind, and its default kind gives way to an entry", async () => {
  const library = writeFiles(tempFolder(), {
    'a.jpg': jpeg,
    'b.jpg': jpeg,
    'lists/c.txt': LIST,
    'both/d.jpg': jpeg,
    'both/e.txt': LIST,
  });
  const kindsOf = async (defaults, ...puzzles) =>
    (await parseManifest(JSON.stringify({ defaults, puzzles }), library)).puzzles.map(
      ({ name, kind }) => `${name} ${kind}`,
    );
  expect(await kindsOf({ pieces: 12 }, 'a.jpg', 'lists', 'both')).toEqual([
    'a slider',
    `c ${FROM_LIST}`,
    'd slider',
  ]);
  expect(await kindsOf({ kind: 'jigsaw' }, 'a.jpg', { source: 'b.jpg', grid: 3 }, 'lists/*.txt')).toEqual([
    'a jigsaw',
    'b slider',
    `c ${FROM_LIST}`,
  ]);
});

test('each named source has its own kind, and options that suit only some fail the others', async () => {
  const folder = writeFiles(tempFolder(), { 'a.jpg': jpeg, 'b.txt': LIST });
  const sources = ['a.jpg', 'b.txt'].map((name) => join(folder, name));
  const { made } = await makeAll(sources, { out: tempFolder() });
  expect(made.map(({ puzzle }) => puzzle.kind)).toEqual(['slider', FROM_LIST]);
  expect(await makeAll(sources, { grid: 2, out: tempFolder() })).toMatchObject({
    made: [{ puzzle: { name: 'a' } }],
    failed: [{ code: 'unknownOption', message: expect.stringMatching(/b\.txt: --grid is for/) }],
  });
  await expect(make({ source: sources[1], kind: 'jigsaw', out: folder })).rejects.toThrow(
    /not a picture. Leave out --kind/,
  );
});

test('replaces a puzzle only with force', async () => {
  const options = { source: jpeg, name: 'a', out: tempFolder() };
  await make(options);
  await expect(make({ ...options, grid: 3 })).rejects.toThrow('--force');
  expect((await make({ ...options, grid: 3, force: true })).puzzle.number).toBe(9);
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
    failed: [
      { source: 'lost.jpg', code: 'sourceUnreadable', message: expect.stringContaining('no such file') },
    ],
  });
});
