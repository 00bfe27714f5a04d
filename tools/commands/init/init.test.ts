import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { build } from '../../manifest/build.ts';
import { photo } from '../../manifest/testing/project.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make } from '../make/make.ts';
import { init } from './init.ts';

// Packing takes most of init's time, and has its own test.
vi.mock('./pack-self.ts', () => ({ packSelf: () => 'tarball' }));

const readYaml = (...path) => parse(readFileSync(join(...path), 'utf8'));

test('a folder of pictures and lists becomes a project that builds', async () => {
  const folder = writeFiles(tempFolder(), {
    'trip/10.png': await photo(1),
    'trip/2.png': await photo(2),
    'a, b: #[c].png': await photo(3),
    '2.txt': 'apple\nbanana\n',
    'README.txt': 'about these puzzles',
    'broken.jpg': 'no picture',
    '.hidden/x.png': await photo(4),
  });
  await make({ source: join(folder, 'trip/10.png'), grid: 2, out: folder });
  const { warnings } = await init(folder);
  expect(warnings).toEqual([
    expect.stringMatching(/^Left out 1 list, such as 2\.txt/),
    expect.stringMatching(/^Left out broken\.jpg: /),
  ]);
  expect(readYaml(folder, 'puzzles.yaml').puzzles).toEqual([
    { source: 'a, b: #[c].png' },
    { source: 'trip/2.png' },
    { source: 'trip/10.png', name: '10-2' },
  ]);
  expect((await build(folder)).made).toHaveLength(3);

  const text = readFileSync(join(folder, 'puzzles.yaml'), 'utf8');
  writeFiles(folder, { 'puzzles.yaml': text.replace('  # - { source: 2.txt', '  - { source: 2.txt') });
  expect((await build(folder)).made.map(({ puzzle }) => puzzle.name)).toEqual(['2-2']);
});

test('in a real folder it takes nothing that is ignored, deleted or edited, and says so', async () => {
  const picture = await photo(1);
  const left = [
    'private/passport.png',
    'trip/scan-1.png',
    'Recently Deleted/x.png',
    '$RECYCLE.BIN/a/y.png',
    'IMG_1.png',
    'trip/IMG_2.PNG',
  ];
  const taken = ['IMG_1-edited.png', 'trip/IMG_3.png', 'trip/IMG_E2.png', 'trip/scan-2.png'];
  const root = writeFiles(tempFolder(), {
    ...Object.fromEntries([...left, ...taken].map((path) => [`advent/${path}`, picture])),
    '.git/info/exclude': 'scan-*',
    '.gitignore': 'private/',
    'advent/trip/.gitignore': '!scan-2.png',
    'advent/class 4b.csv': 'Annabel\nBruno\n',
  });
  const result = await init(join(root, 'advent'), { calendar: '2030-12-01' });
  expect(result.taken).toEqual(taken);
  expect(readYaml(root, 'advent/puzzles.yaml').puzzles.map(({ source }) => source)).toEqual(taken);
  expect(result.warnings.join('\n')).toMatch(
    /RECYCLE.*scan-1.*class 4b.*IMG_1\.png.*Recently.*private.*IMG_2/s,
  );
});

test('among word lists, a class list becomes a commented-out entry', async () => {
  const folder = writeFiles(tempFolder(), {
    'pets.txt': 'rabbit\ntortoise',
    'year-4.csv': 'First name,Last name\nAna,López\nBen,Ito',
  });
  expect((await init(folder)).taken).toEqual(['pets.txt']);
  expect(readFileSync(join(folder, 'puzzles.yaml'), 'utf8')).toContain('# - { source: year-4.csv');
});

test.each([
  ['4b.txt', 'Ana López\nBen Ito\nChloe Smith'],
  ['4b.txt', 'Year 4 with Mrs Hill\n1. Rose\n2. Jasper (absent)\n3. Ana de la Cruz\n4. Omar al-Farsi'],
  ['4b.txt', 'Annabel, Bruno, Chloe'],
  ['4b.txt', 'ANNABEL\nBRUNO'],
  ['4b.txt', '王小明\n李美玲'],
  ['4b.csv', 'alopez,Ana López\nbito,Ben Ito'],
  ['4b.csv', 'first name,last name\nannabel,lopez\nbruno,ito'],
  ['4b.csv', 'Word,Given to\nrabbit,Annabel\ntortoise,Bruno'],
  ['class 4b.txt', 'annabel\nbruno'],
])('%s with %j is not published', async (name, text) => {
  const words = {
    'class 4 spellings.txt': 'rabbit\ntortoise\nMonday',
    'earth.csv': 'Word,Clue\nGlacier,A slow river of ice\nOcean,Sea',
    'planets.txt': 'Words\nMercury\nVenus',
  };
  const { taken, warnings } = await init(writeFiles(tempFolder(), { ...words, [name]: text }));
  expect(taken).toEqual(Object.keys(words));
  expect(warnings).toEqual([expect.stringContaining(`${name}, in case it holds people's names`)]);
});

test('a calendar opens one puzzle a day', async () => {
  const folder = writeFiles(tempFolder(), { 'a.txt': 'apple', 'b.txt': 'melon' });
  await expect(init(folder, { calendar: '1 December' })).rejects.toThrow('YYYY-MM-DD');
  await init(folder, { calendar: '2026-12-31' });
  expect(readYaml(folder, 'puzzles.yaml').puzzles).toMatchObject([
    { name: 'day-1', opens: '2026-12-31' },
    { name: 'day-2', opens: '2027-01-01' },
  ]);
});

test("it replaces nothing of the user's, and adds what is missing", async () => {
  const mine = { 'a.txt': 'apple', '.gitignore': 'mine', 'puzzles.yaml': 'puzzles: [] # mine' };
  const folder = writeFiles(tempFolder(), mine);
  expect((await init(folder)).kept).toEqual([join(folder, 'puzzles.yaml')]);
  const whole = snapshot(folder);
  expect(whole).toMatchObject({ ...mine, '.gitignore': expect.stringMatching(/^mine\n\n# puzzle-tools/) });
  rmSync(join(folder, '.github/workflows'), { recursive: true });
  expect((await init(folder)).written).toEqual([join(folder, '.github/workflows/puzzles.yml')]);
  expect(snapshot(folder)).toEqual(whole);
});

test('an empty folder is refused and stays empty', async () => {
  const folder = tempFolder();
  await expect(init(folder)).rejects.toThrow('holds no pictures or word lists');
  expect(snapshot(folder)).toEqual({});
});

test("in a repository's subfolder, the workflow goes where GitHub looks", async () => {
  const root = writeFiles(tempFolder(), { 'class: 4/a.txt': 'apple' });
  mkdirSync(join(root, '.git'));
  const { written } = await init(join(root, 'class: 4'));
  expect(written.map((file) => relative(root, file))).toContain('.github/workflows/puzzles.yml');
  const { steps } = readYaml(root, '.github/workflows/puzzles.yml').jobs.build;
  const ours = steps.filter(({ run }) => run?.startsWith('puzzle-tools'));
  expect(ours.map((step) => step['working-directory'])).toEqual(Array(3).fill('class: 4'));
  expect(readFileSync(written[0], 'utf8')).toContain('$schema=../.github/puzzle-tools/manifest.schema.json');
});
