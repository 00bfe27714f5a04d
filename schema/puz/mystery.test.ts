import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { build, edit, exportPuzzles, make } from '../../tools/index.ts';
import { openPuzzleFile } from '../../tools/library/open.ts';
import { gradient } from '../../tools/picture/testing/pictures.ts';
import { startSite } from '../../tools/server/testing/servers.ts';
import { writeFiles } from '../../tools/testing/files.ts';
import { tempFolder } from '../../tools/testing/folders.ts';
import { titleOf } from './puzzle.ts';

const photo = await gradient().jpeg().toBuffer();
const FILE = 'our-new-zebrafinch.jpg';
const SECRET = /zebrafinch/i;

const WAYS = {
  'make --mystery': (out) => make({ source: join(out, FILE), grid: 2, mystery: true, out }),
  'a jigsaw in a manifest': (out) => {
    writeFiles(out, {
      'puzzles.yaml': `puzzles: [{ source: ${FILE}, pieces: 4, mystery: true, title: Guess }]`,
    });
    return build(join(out, 'puzzles.yaml'));
  },
  'a classic puzzle that is edited into one': async (out) => {
    const { path } = await make({ source: join(out, FILE), grid: 2, out });
    await edit(path, { mystery: true });
  },
};

async function library(way) {
  const out = writeFiles(tempFolder(), { [FILE]: photo });
  await WAYS[way](out);
  return { out, own: await openPuzzleFile(join(out, 'puzzles/our-new-zebrafinch.puz')) };
}

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

const naming = (files) =>
  Object.keys(files).filter((path) => SECRET.test(path + Buffer.from(files[path]).toString('latin1')));

test.each(Object.keys(WAYS))(
  'no export of %s names its photo, and its zip is the same puzzle',
  async (way) => {
    const { out, own } = await library(way);
    const exports = tempFolder();
    for (const name of ['gift.html', 'site', 'pack.zip'])
      await exportPuzzles([out], { out: join(exports, name) });
    expect(naming(filesIn(exports))).toEqual([]);

    const packed = unzipSync(readFileSync(join(exports, 'pack.zip')), {
      filter: ({ name }) => !name.endsWith('/'),
    });
    expect(naming(packed)).toEqual([]);
    const file = Object.keys(packed).find((path) => path.endsWith('.puz'));
    const unpacked = await openPuzzleFile(join(writeFiles(tempFolder(), packed), file));
    expect([unpacked.id, unpacked.images.size]).toEqual([own.id, own.images.size]);
  },
);

test.each(Object.keys(WAYS))('a site names the photo of %s nowhere, and serves its images', async (way) => {
  const { out, own } = await library(way);
  const { guest, linkOf } = await startSite(out);
  const link = await linkOf(titleOf(own.puzzle), { listed: true });
  const at = `api/puzzles/${link}`;
  const answers = await Promise.all(
    [`api/open?name=${link}`, 'api/puzzles', `p/${link}`, `${at}/gift.html`, `${at}/pack.zip`].map((path) =>
      guest.get(path),
    ),
  );
  const { puzzle } = answers[0].body;
  for (const path of [puzzle.thumbnail, puzzle.picture ?? puzzle.image, ...(puzzle.tiles ?? [])])
    answers.push(await guest.get(`${at}/images/${path}`));
  for (const { status, headers, text } of answers) {
    expect(status).toBe(200);
    expect(SECRET.test(JSON.stringify(headers) + text)).toBe(false);
  }
  expect((await guest.get('api/puzzles?search=zebrafinch')).body.cards).toEqual([]);
});

test('with no title it is called a mystery in its own language, unless it was named by hand', () => {
  const puzzle = { kind: 'slider', name: 'our-puppy', mystery: true };
  expect([puzzle, { ...puzzle, language: 'de' }, { ...puzzle, name: 'Guess who' }].map(titleOf)).toEqual([
    'Mystery picture',
    'Geheimes Bild',
    'Guess who',
  ]);
});
