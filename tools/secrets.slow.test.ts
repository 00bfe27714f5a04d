// One folder with marked secrets, taken through every way out.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync as inflate } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { writePuz } from '../schema/puz/write.ts';
import { readPdf } from './commands/print/testing/read-pdf.ts';
import { build, cut, exportPuzzles, init, make, print } from './index.ts';
import { openPuzzleFile } from './library/open.ts';
import { grain } from './picture/testing/pictures.ts';
import { PLACE, withSecrets } from './picture/testing/secrets.ts';
import { finishedJigsaw } from './server/testing/puzzles.ts';
import { startHome, startSite } from './server/testing/servers.ts';
import { makeFrom, puzzleAt } from './server/uploads/testing/uploads.ts';
import { snapshot, writeFiles } from './testing/files.ts';
import { tempFolder } from './testing/folders.ts';

// Packing the program takes most of init's time, and holds nothing of the folder.
vi.mock('./commands/init/pack-self.ts', () => ({ packSelf: () => 'tarball' }));

const [PATH, PUPIL, UPLOAD] = ['SECRET-PATH', 'SECRET-PUPIL', 'SECRET-UPLOAD'];
const SECRETS = [PLACE, PATH, PUPIL, UPLOAD];

const photo = (seed) => withSecrets(grain(160, 120, seed), 'jpeg');

/** A file as Latin-1 text, and whatever it holds zipped, deflated or in base64. */
function* layersOf(bytes) {
  const text = bytes.toString('latin1');
  yield text;
  if (text.startsWith('PK\x03\x04'))
    for (const file of Object.values(unzipSync(bytes))) yield* layersOf(Buffer.from(file));
  if (text.startsWith('\x1f\x8b') || text.startsWith('x\x9c')) yield* layersOf(inflate(bytes));
  const streams = text.startsWith('%PDF') ? text.matchAll(/stream\n(x\x9c.*?)\nendstream/gs) : [];
  for (const [, stream] of streams) yield inflate(Buffer.from(stream, 'latin1')).toString('latin1');
  for (const run of text.split(/[^A-Za-z\d+/]/))
    if (run.length > 200) yield* layersOf(Buffer.from(run, 'base64'));
}

/** Each secret that these files, by name, give away. */
function secretsIn(files, secrets = SECRETS) {
  return Object.entries(files).flatMap(([name, content]) => {
    const layers = [name, ...layersOf(Buffer.from(content, 'latin1'))];
    return secrets
      .filter((secret) => layers.some((layer) => layer.includes(secret)))
      .map((secret) => `${secret} in ${name}`);
  });
}

/** A collection with a class list, puzzles from `make` and one written by hand, once it has been played and served. */
async function seededFolder() {
  const home = writeFiles(join(tempFolder(), PATH), { 'elsewhere.jpg': await photo(1) });
  const typed = { kind: 'jigsaw', version: 1, name: 'typed', rows: 2, columns: 2, seed: 1 };
  const images = { image: 'Images/typed/camera.jpg', thumbnail: 'Images/typed/camera.jpg' };
  const library = writeFiles(join(home, 'library'), {
    'photos/garden.jpg': await photo(2),
    'class.txt': `${PUPIL}\nAna\n`,
    'puzzles/typed.puz': writePuz({ ...typed, ...images }),
    [images.image]: await photo(3),
  });
  await init(library);
  await build(join(library, 'puzzles.yaml'));
  await make({ source: join(home, 'elsewhere.jpg'), name: 'made', kind: 'jigsaw', pieces: 4, out: library });
  // Only the first two columns are part of the puzzle.
  const list = `Word,Clue,Pupil\nglacier,A river of ice,${PUPIL}\nisland,Land in water,${PUPIL}\n`;
  const source = join(writeFiles(home, { 'earth.csv': list }), 'earth.csv');
  await make({ source, kind: 'crossword', out: library });
  await make({ source, name: 'search', out: library });
  const score = { player: PUPIL, game: finishedJigsaw(typed) };
  expect((await (await startHome(library)).post('api/puzzles/typed/scores', score)).status).toBe(200);

  const site = await startSite(library);
  await site.owner.put('api/site', { uploadsOpen: true });
  const { address } = await makeFrom(site.guest, { grid: 2, title: UPLOAD }, await photo(4));
  return { library, site, upload: (await puzzleAt(site.guest, address)).name };
}

/** Everything that a visitor can reach from the front page. */
async function crawl({ guest }) {
  const paths = ['', 'api/launch', 'api/puzzles', 'api/site', 'preview.jpg'];
  for (const { address } of (await guest.get('api/puzzles')).body.cards) {
    const { image, thumbnail, tiles = [] } = (await guest.open(address)).body.puzzle;
    const images = [image ?? [], thumbnail ?? [], tiles].flat().map((path) => `images/${path}`);
    const parts = [
      ...images,
      ...(thumbnail ? ['thumbnail'] : []),
      'gift.html',
      'pack.zip',
      'scorm.zip',
      'leaderboards',
      'comments',
      'settings',
    ];
    paths.push(
      `api/open?name=${address}`,
      `p/${address}.html`,
      ...(thumbnail ? [`p/${address}.jpg`] : []),
      ...parts.map((part) => `api/puzzles/${address}/${part}`),
    );
  }
  const answers = {};
  for (const path of paths) {
    const { status, body, text } = await guest.get(path);
    expect(status, path).toBe(200);
    answers[path] = Buffer.isBuffer(body) ? body : text;
  }
  return answers;
}

test('no secret leaves by git, an export, a print, a cut or a site', async () => {
  const { library, site, upload } = await seededFolder();
  const typed = join(library, 'puzzles/typed.puz');
  const held = secretsIn(snapshot(library)).join();
  for (const secret of SECRETS) expect(held).toContain(secret);

  const out = tempFolder();
  for (const name of ['gift.html', 'pack.zip', 'site'])
    expect(await exportPuzzles([library], { out: join(out, name) })).toMatchObject({ count: 5 });
  await exportPuzzles([library], { out: join(out, 'lesson.zip'), scorm: true });
  const lists = ['earth', 'search'].map((name) => join(library, `puzzles/${name}.puz`));
  await exportPuzzles([lists[0]], { out: join(out, 'earth.ipuz') });
  for (const [index, list] of lists.entries()) await print([list], { out: join(out, `${index}.svg`) });
  await print([library], { out: join(out, 'sheets.pdf') });
  await print([library], { out: join(out, 'book.pdf'), book: true });
  await print([typed], { out: join(out, 'laser.svg'), width: '100mm' });
  await cut(typed, { out: join(out, 'cut') });
  let printed = '';
  for (const name of ['sheets.pdf', 'book.pdf']) {
    const text = (await readPdf(join(out, name))).flatMap(({ texts }) => texts).join('\n');
    expect(text).toContain('A river of ice');
    printed += text;
  }
  expect(printed).toContain('garden');
  expect(secretsIn({ ...snapshot(out), printed }, [...SECRETS, upload])).toEqual([]);

  for (const title of ['garden', 'made', 'typed', 'earth', 'search'])
    await site.linkOf(title, { listed: true });
  expect(secretsIn(await crawl(site), [...SECRETS, upload])).toEqual([]);

  const git = (...args) => String(execFileSync('git', args, { cwd: library }));
  git('init', '--quiet');
  git('add', '-A');
  const staged = tempFolder();
  git('checkout-index', '--all', `--prefix=${staged}/`);
  expect(snapshot(staged)).toHaveProperty(['puzzles/garden.puz']);
  expect(secretsIn(snapshot(staged), [...SECRETS, upload])).toEqual([]);

  // What left without its metadata is still the same puzzle, with the same scores and saves.
  const unpacked = tempFolder();
  const pack = Object.entries(unzipSync(readFileSync(join(out, 'pack.zip'))));
  writeFiles(unpacked, Object.fromEntries(pack.filter(([path]) => path.includes('.'))));
  const { id } = await openPuzzleFile(typed);
  expect((await openPuzzleFile(join(unpacked, 'puzzles/typed.puz'))).id).toBe(id);
  expect(readFileSync(join(out, 'gift.html'), 'utf8')).toContain(`"id":"${id}"`);
  expect(Object.values(snapshot(join(out, 'site/media'))).join()).toContain(`"id":"${id}"`);
});

test('the search finds a secret that is packed away', async () => {
  const secret = await photo(1);
  const gift = `<img src="data:image/jpeg;base64,${secret.toString('base64')}">`;
  expect(secretsIn({ 'a.zip': zipSync({ 'gift.html': Buffer.from(gift) }) })).toEqual([`${PLACE} in a.zip`]);
});
