import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test, vi } from 'vitest';
import { files } from '../../../package.json';
import { Library } from '../../library/library.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { packagePath } from '../../package-path.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, addWords } from '../testing/puzzles.ts';
import { startHome } from '../testing/servers.ts';

const listings = vi.spyOn(Library.prototype, 'list');
vi.mock('../../library/open.ts', { spy: true });

const landingOf = async (home) => (await home.get('api/launch')).body.landing;
const addresses = async (home, query = '') =>
  (await home.get(`api/puzzles?${query}`)).body.cards.map(({ address }) => address);

test('it lands on the puzzle asked for, else mario, else the newest that opens', async () => {
  const library = tempFolder();
  addWords(library, 'old', { age: 100 });
  addWords(library, 'new', { age: 10 });
  writeFileSync(join(library, 'puzzles/newest-but-broken.puz'), 'name: broken\n');
  const home = await startHome(library);
  expect(await landingOf(home)).toBe('new');

  await addSlider(library, 'mario', { folder: '.', age: 1000 });
  expect(await landingOf(home)).toBe('mario');

  const asked = await startHome(library, join(library, 'puzzles/old.puz'));
  expect((await asked.get('api/launch')).body).toEqual({
    landing: 'old',
    landingWasAsked: true,
    features: ['make'],
    isOwner: true,
  });
});

test('it sees puzzles come, change and go without a restart', async () => {
  const library = tempFolder();
  addWords(library, 'first', { age: 100 });
  const home = await startHome(library);
  expect(await addresses(home)).toEqual(['first']);

  addWords(library, 'second');
  expect(await addresses(home)).toEqual(['second', 'first']);
  addWords(library, 'first', { title: 'Renamed' });
  rmSync(join(library, 'puzzles/second.puz'));
  expect((await home.get('api/puzzles')).body.cards).toMatchObject([{ address: 'first', title: 'Renamed' }]);
});

test('it sees a puzzle that is edited in place, or put in a folder that was empty', async () => {
  const library = tempFolder();
  addWords(library, 'old', { age: 100 });
  addWords(library, 'new', { age: 50 });
  mkdirSync(join(library, 'spring'));
  const home = await startHome(library);
  expect(await addresses(home)).toEqual(['new', 'old']);

  addWords(library, 'old', { age: 10 });
  await expect.poll(() => addresses(home)).toEqual(['old', 'new']);
  await addSlider(library, 'tulip', { folder: 'spring' });
  expect(await addresses(home)).toEqual(['tulip', 'old', 'new']);
});

test('a page reads only as far as its own puzzles, and an unchanged folder is listed once', async () => {
  const library = tempFolder();
  for (let index = 0; index < 100; index++) addWords(library, `p${index}`, { age: index + 1 });
  const home = await startHome(library);
  // The server's own folder appears with the first score, which is a change too.
  mkdirSync(join(library, '.puzzle-tools'));
  vi.clearAllMocks();
  expect(await landingOf(home)).toBe('p0');
  await addresses(home);
  expect(openPuzzleFile).toHaveBeenCalledTimes(25);
  expect((await addresses(home, 'page=2'))[0]).toBe('p24');
  await home.open('p99');
  expect(openPuzzleFile).toHaveBeenCalledTimes(50);
  expect(listings).toHaveBeenCalledTimes(1);
});

test('broken files leave no gaps in the pages, even for a jump to a later one', async () => {
  const library = tempFolder();
  for (let index = 0; index < 26; index++) addWords(library, `p${index}`, { age: index + 1 });
  writeFileSync(join(library, 'puzzles/broken.puz'), 'name: broken\n');
  const home = await startHome(library);
  expect(await addresses(home, 'page=2')).toEqual(['p24', 'p25']);
  expect(await addresses(home, 'page=2&search=p')).toEqual(['p24', 'p25']);
  expect(await addresses(home, 'page=3')).toEqual([]);
});

test('a typed name opens its puzzle however it is spelled', async () => {
  const library = tempFolder();
  addWords(library, 'Crème brûlée', { title: 'Pudding' });
  const home = await startHome(library);
  for (const typed of [
    'Crème brûlée',
    ' crème BRÛLÉE.PUZ ',
    'Crème brûlée.puz'.normalize('NFD'),
    '"Crème brûlée.puz"',
    './puzzles/Crème brûlée.puz',
    'puzzles\\Crème brûlée',
    join(library, 'puzzles/Crème brûlée.puz'),
    'pudding',
  ])
    expect((await home.open(typed)).body.address, typed).toBe('Crème brûlée');
});

test('two files of one name each have an address', async () => {
  const library = tempFolder();
  await addSlider(library, 'twin', { folder: '.' });
  addWords(library, 'twin');
  const home = await startHome(library);
  expect((await addresses(home)).sort()).toEqual(['puzzles/twin.puz', 'twin.puz']);
  expect((await home.open('twin.puz')).body.puzzle.kind).toBe('slider');
  expect((await home.get('api/puzzles/puzzles%2Ftwin.puz/scores?division=x')).status).toBe(200);
});

test("another program's file of the same name takes no address", async () => {
  const library = writeFiles(tempFolder(), { 'twin.puz': `\x01\x02ACROSS&DOWN\0${'\0'.repeat(60)}` });
  addWords(library, 'twin');
  const home = await startHome(library);
  expect(await addresses(home)).toEqual(['twin']);
  expect((await home.open('twin')).status).toBe(200);
});

test('a missing or malformed puzzle is refused with its cause and place', async () => {
  const library = tempFolder();
  await addSlider(library, 'wrong');
  await addSlider(library, 'holed');
  const home = await startHome(library);
  expect(await addresses(home)).toHaveLength(2);
  const file = join(library, 'puzzles/wrong.puz');
  writeFileSync(file, readFileSync(file, 'utf8').replace('number: 9', 'number: 12'));
  rmSync(join(library, 'Images/holed/5.gif'));

  expect(await home.open('nowhere.puz')).toMatchObject({
    status: 404,
    body: { message: expect.stringContaining('"nowhere.puz"'), location: 'nowhere.puz' },
  });
  expect(await home.open('wrong')).toMatchObject({
    status: 422,
    body: { message: expect.stringContaining('12'), location: 'wrong.puz:2' },
  });
  expect((await home.open('holed')).body.message).toMatch(/5\.gif.* is missing/);
});

test('a typed path cannot leave the library', async () => {
  const outer = tempFolder();
  addWords(outer, 'private');
  const library = join(outer, 'library');
  mkdirSync(library);
  const home = await startHome(library);
  for (const typed of ['../puzzles/private.puz', join(outer, 'puzzles/private.puz'), '', '\0'])
    expect((await home.open(typed)).status, typed).toBe(404);
});

test('the gallery is paged, and a search ignores case, accents and word order', async () => {
  const library = tempFolder();
  for (let index = 0; index < 25; index++) addWords(library, `p${index}`, { age: index + 1 });
  addWords(library, 'trip', { title: 'Été à Montréal', age: 100 });
  const home = await startHome(library);
  expect((await home.get('api/puzzles')).body).toMatchObject({ cards: { length: 24 }, hasMore: true });
  expect(await addresses(home, 'page=2')).toEqual(['p24', 'trip']);
  expect(await addresses(home, 'search=MONTREAL+ete')).toEqual(['trip']);
});

test('an empty folder offers the samples, which stay, after its own puzzles, once it has some', async () => {
  const library = tempFolder();
  const home = await startHome(library);
  const { body: sample } = await home.open('fifteen.puz');
  expect(await addresses(home)).toContain('fifteen');
  await home.get('api/puzzles/fifteen/scores?division=x');
  expect(existsSync(join(library, '.puzzle-tools/puzzle-tools.sqlite'))).toBe(true);

  addWords(library, 'mine');
  await home.stop();
  const later = await startHome(library);
  expect((await later.get(`api/puzzles/fifteen/images/${sample.puzzle.thumbnail}`)).status).toBe(200);
  expect((await addresses(later)).slice(0, 2)).toEqual(['mine', 'dandelion']);
  expect(await landingOf(later)).toBe('mine');

  await later.stop();
  rmSync(join(library, '.puzzle-tools/samples.json'));
  expect(await addresses(await startHome(library))).toEqual(['mine']);
});

test('the samples are those that ship, in a fixed order that starts on a sliding puzzle', async () => {
  const home = await startHome(tempFolder());
  const offered = await addresses(home);
  const shipped = globSync(
    files.filter((pattern) => pattern.startsWith('puzzles/')),
    { cwd: packagePath('') },
  );
  expect(offered.map((name) => `puzzles/${name}.puz`).sort()).toEqual(shipped.sort());
  expect(offered.slice(0, 3)).toEqual(['dandelion', 'picos-jigsaw', 'animal-search']);
  expect(await landingOf(home)).toBe('dandelion');
});
