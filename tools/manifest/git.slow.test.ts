import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { build, edit, exportPuzzles, init, make, remove, restore, validate } from '../index.ts';
import { openPuzzleFile } from '../library/open.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { storedBy } from '../testing/released/stored.ts';
import { photo, project } from './testing/project.ts';

vi.mock('../commands/init/pack-self.ts', () => ({ packSelf: () => 'tarball' }));

const MANIFEST = `defaults: { grid: 2, size: 50 }
puzzles:
  - { source: photos/a.png, pieces: 4, opens: 2999-01-01 }
  - source: photos/b*.png
    except: [photos/b7.png]
    overrides: { photos/b10.png: { name: ten } }
  - more
  - lists/week.txt
`;

function git(cwd, ...args) {
  const settings = [
    'user.name=a',
    'user.email=a@example.org',
    'commit.gpgsign=false',
    'core.quotepath=false',
  ];
  const options = { cwd, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], options);
}

/** Resolves to the paths that git then has. */
function commit(library) {
  git(library, 'init', '-q');
  git(library, 'add', '-A');
  git(library, 'commit', '-qm', 'Puzzles', '--allow-empty');
  return git(library, 'ls-files').trim().split('\n');
}

function cloneOf(library) {
  const clone = tempFolder();
  commit(library);
  git(library, 'clone', '-q', '.', clone);
  return clone;
}

async function collection() {
  const here = await project(MANIFEST);
  here.write({
    'photos/b7.png': await photo(7),
    'more/c.PnG': await photo(4),
    'lists/class.csv': 'Annabel',
    'lists/class.docx': 'Annabel',
    'register.PDF': 'Annabel',
    'Photos.zip': 'originals',
  });
  await init(here.library);
  await build(here.library);
  return here;
}

const built = (library) => ['puzzles', 'Images'].map((folder) => snapshot(join(library, folder)));
const read = (library, path) => readFileSync(join(library, path), 'utf8');
const faultsOf = async (library) =>
  (await validate([library])).files.flatMap(({ diagnostics }) => diagnostics);
const ofUser = (paths) => paths.filter((path) => !/^(\.git|puzzles[./]|Images\/)/.test(path));

test('git takes every puzzle and the lists in use, and no original', async () => {
  const here = await collection();
  await make({ source: here.path('photos/a.png'), name: 'later', grid: 10, size: 16, out: here.library });
  await edit('b2', { name: 'two', out: here.library });
  expect(ofUser(commit(here.library))).toEqual(['lists/week.txt']);
  expect(built(cloneOf(here.library))).toEqual(built(here.library));

  here.write({
    'puzzles.yaml': `${here.read('puzzles.yaml')}  - { source: "lists/[new].txt" }\n  - { source: Images/x/1.png }\n  - scan\n`,
    'lists/[new].txt': 'melon\nlemon\n',
    'Images/x/1.png': await photo(5),
    scan: await photo(6),
    '.gitignore': `${here.read('.gitignore')}mine\n`,
  });
  await build(here.library);
  const paths = commit(here.library);
  expect(ofUser(paths)).toEqual(['lists/[new].txt', 'lists/week.txt']);
  expect(paths).not.toContain('Images/x/1.png');
  expect(here.read('.gitignore')).toMatch(/\nmine\n$/);
});

test('a clone builds, checks, edits texts and exports, and removes nothing', async () => {
  const clone = cloneOf((await collection()).library);
  const [puzzles, images] = built(clone);
  expect(await build(clone, { check: true })).toMatchObject({ outOfDate: [], warnings: [] });
  expect(await build(clone)).toMatchObject({
    made: [],
    removed: [],
    unchanged: ['a', 'b2', 'ten', 'c', 'week'],
  });
  expect(git(clone, 'status', '--porcelain')).toBe('');
  expect(await faultsOf(clone)).toEqual([]);
  expect((await exportPuzzles([clone], { out: join(tempFolder(), 'all.zip') })).count).toBe(5);

  await remove(['b2', 'a'], { out: clone });
  await restore([], { out: clone });
  expect(built(clone)).toEqual([puzzles, images]);

  await edit('b2', { message: 'Hello', out: clone });
  await edit('a', { title: 'First', name: 'first', out: clone });
  writeFiles(clone, {
    'puzzles.yaml': read(clone, 'puzzles.yaml').replace('name: ten', 'name: ten, title: Ten'),
  });
  expect((await build(clone)).made).toMatchObject([{ puzzle: { title: 'Ten' } }]);
  expect(read(clone, 'puzzles/b2.puz')).toContain('message: Hello');
  expect(Object.values(built(clone)[1]).sort()).toEqual(Object.values(images).sort());
  expect(await faultsOf(clone)).toEqual([]);

  writeFiles(clone, { 'photos/b3.png': await photo(8) });
  expect(await build(clone)).toMatchObject({ made: [{ puzzle: { name: 'b3' } }], removed: [] });
  expect(await build(clone)).toMatchObject({ made: [], removed: [] });
});

test('in a clone, a built file that was changed by hand is named, and kept', async () => {
  const clone = cloneOf((await collection()).library);
  const changed = `${read(clone, 'puzzles/a.puz')}title: Mine\n`;
  writeFiles(clone, { 'puzzles/a.puz': changed });
  await expect(build(clone)).rejects.toThrow(/puzzles\/a\.puz is not as it was built.*from git/);
  expect(read(clone, 'puzzles/a.puz')).toBe(changed);
});

test.each([
  ['pieces: 4', 'pieces: 6', 'photos/a.png is not on this computer'],
  ['name: ten', 'name: eleven', 'photos/b10.png is not on this computer'],
  ['photos/a.png', 'photos/aa.png', 'does not exist'],
  ['photos/b*', 'fotos/b*', 'matches no picture'],
])('in a clone, changing "%s" to "%s" is refused and loses nothing', async (before, after, reason) => {
  const clone = cloneOf((await collection()).library);
  const puzzles = built(clone);
  writeFiles(clone, { 'puzzles.yaml': MANIFEST.replace(before, after) });
  await expect(build(clone)).rejects.toThrow(reason);
  expect(built(clone)).toEqual(puzzles);
});

test('deleting a photo removes its puzzle, but losing all of them to a pull does not', async () => {
  const here = await collection();
  rmSync(here.path('photos/b2.png'));
  expect((await build(here.library)).removed).toEqual(['b2']);
  rmSync(here.path('photos'), { recursive: true });
  here.write({ 'photos/b5.png': await photo(5) });
  expect(await build(here.library)).toMatchObject({ removed: [], unchanged: ['a', 'ten', 'c', 'week'] });
  expect((await build(here.library)).removed).toEqual([]);
});

test('a released collection is told how to follow, and its clone then stands', async () => {
  const library = storedBy('3bcf5ad').copyStored('library', tempFolder());
  const originals = commit(library).filter((path) => /^photos\//.test(path));
  expect(originals).not.toEqual([]);
  const checked = await build(library, { check: true });
  expect(checked).toMatchObject({ outOfDate: [], warnings: [expect.stringMatching(/originals.* init/)] });

  const command = (await init(library)).warnings.join('\n').match(/: git (.*)/)[1];
  git(library, ...command.split(' '));
  expect(commit(library).filter((path) => originals.includes(path))).toEqual([]);
  const clone = cloneOf(library);
  expect(await build(clone)).toMatchObject({ made: [], removed: [], warnings: [] });
  expect((await build(clone, { check: true })).outOfDate).toEqual([]);
});

test('a hand-written puzzle goes to git with its images, unless one holds metadata', async () => {
  const jpeg = sharp(await photo(1)).jpeg();
  const puz = (name) =>
    `kind: jigsaw\nname: ${name}\nthumbnail: art/${name}.jpg\nimage: art/${name}.jpg\nrows: 2\ncolumns: 2\nseed: 1\n`;
  const library = writeFiles(tempFolder(), {
    'puzzles/plain.puz': puz('plain'),
    'puzzles/home.puz': puz('home'),
    'art/plain.jpg': await jpeg.toBuffer(),
    'art/home.jpg': await jpeg.withExif({ IFD0: { Artist: 'Ana' } }).toBuffer(),
  });
  expect((await init(library)).warnings).toEqual([
    expect.stringMatching(/home\.puz stays out of git.*art\/home\.jpg/),
  ]);
  expect(commit(library).filter((path) => /home|plain/.test(path))).toEqual([
    'art/plain.jpg',
    'puzzles/plain.puz',
  ]);

  const { id } = await openPuzzleFile(join(library, 'puzzles/home.puz'));
  const out = join(tempFolder(), 'clean.zip');
  await exportPuzzles([join(library, 'puzzles/home.puz')], { out });
  const unpacked = Object.entries(unzipSync(readFileSync(out))).filter(([path]) => !path.endsWith('/'));
  writeFiles(library, Object.fromEntries(unpacked));
  expect((await build(library)).warnings).toEqual([]);
  expect((await openPuzzleFile(join(cloneOf(library), 'puzzles/home.puz'))).id).toBe(id);
});

test('a site that is exported into the collection can be committed whole', async () => {
  const { library, path } = await collection();
  await exportPuzzles([library], { out: path('docs') });
  const site = Object.keys(snapshot(path('docs'))).map((file) => `docs/${file}`);
  expect(commit(library)).toEqual(expect.arrayContaining(site));
});
