import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../package-path.ts';
import { toPixels } from '../../picture/pixels.ts';
import { expectQuarters, gradient, quarters, YELLOW } from '../../picture/testing/pictures.ts';
import { runCli, startServer } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';
import { startHome, startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';
import {
  entriesOf,
  inboxOf,
  makeFrom,
  outcomeOf,
  ownWorkers,
  puzzleAt,
  upload,
  whileHeldUp,
} from './testing/uploads.ts';

const picture = await gradient().png().toBuffer();
const heic = readFileSync(packagePath('tools/picture/testing/turned-p3.heic'));

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.map((file) => readFileSync(join(file.parentPath, file.name)));
}

describe('under play', () => {
  test('an upload gives the very files that make gives', async () => {
    const [library, other] = [tempFolder(), tempFolder()];
    const home = await startHome(library);
    const outcome = await makeFrom(home, { file: 'Été (2).png', grid: 3, message: 'Our #1\ndad' }, picture);
    expect(outcome).toMatchObject({ state: 'done', warnings: [] });

    writeFileSync(join(other, 'Été (2).png'), picture);
    await runCli(['make', 'Été (2).png', '--grid', '3', '--message', 'Our #1\ndad'], { cwd: other });
    expect(entriesOf(library, 'puzzles')).toEqual(['Été-2.puz']);
    for (const folder of ['puzzles', 'Images'])
      expect(filesIn(join(library, folder))).toEqual(filesIn(join(other, folder)));
  });

  test('a crop is in shares of the upright picture, and the original is not kept', async () => {
    const library = tempFolder();
    const onItsSide = await quarters().rotate(270).toBuffer({ resolveWithObject: true });
    const photo = await sharp(onItsSide.data, { raw: onItsSide.info })
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { ImageDescription: 'our-home-address' } })
      .jpeg({ quality: 95 })
      .toBuffer();
    expect(photo.includes('our-home-address')).toBe(true);

    const home = await startHome(library);
    const { address } = await makeFrom(home, { extended: true, left: 0.6, top: 0.55, side: 0.4 }, photo);
    const { thumbnail } = await puzzleAt(home, address);
    expectQuarters(await toPixels(sharp(join(library, thumbnail))), Array(4).fill(YELLOW));
    await expect.poll(() => inboxOf(library)).toEqual([]);
    expect(filesIn(library).filter((file) => file.includes('our-home-address'))).toEqual([]);
  });

  test("a jigsaw's crop may be a rectangle", async () => {
    const library = tempFolder();
    const home = await startHome(library);
    const order = { kind: 'jigsaw', pieces: 4, left: 0.55, top: 0.6, width: 0.4, height: 0.3 };
    const { image } = await puzzleAt(
      home,
      (await makeFrom(home, order, await quarters().png().toBuffer())).address,
    );
    const pixels = await toPixels(sharp(join(library, image)));
    expect([pixels.width, pixels.height]).toEqual([96, 48]);
    expectQuarters(pixels, Array(4).fill(YELLOW));
  });

  test('uploads of one name, to two servers at once, never overwrite each other', async () => {
    const library = tempFolder();
    writeFileSync(join(library, 'Cat.puz'), 'name: theirs');
    const home = await startHome(library);
    const other = await startServer(['play', '--no-open', '--port', '0'], { cwd: library });
    onTestFinished(() => other.stop());
    const servers = [home, visitor(other.url), home, visitor(other.url)];
    const messages = await Promise.all(
      servers.map(async (who, index) => {
        const { address } = await makeFrom(who, { title: 'cat', message: index, grid: 2 }, picture);
        return (await puzzleAt(who, address)).message;
      }),
    );
    expect(messages).toEqual(['0', '1', '2', '3']);
    expect(entriesOf(library, 'puzzles')).toEqual(['cat-2.puz', 'cat-3.puz', 'cat-4.puz', 'cat-5.puz']);
  });

  test('a name that is taken while the puzzle is being made is given up', async () => {
    const library = tempFolder();
    const home = await startHome(library);
    const ticket = await whileHeldUp(library, async () => {
      const ticket = await upload(home, { name: 'cat', grid: 2 }, picture);
      // A worker starts only once the name is chosen.
      await expect.poll(ownWorkers, { timeout: 30_000 }).toHaveLength(1);
      mkdirSync(join(library, 'puzzles'));
      writeFileSync(join(library, 'puzzles/cat.puz'), 'name: theirs');
      return ticket;
    });
    expect(await puzzleAt(home, (await outcomeOf(home, ticket)).address)).toMatchObject({ name: 'cat-2' });
    expect(readFileSync(join(library, 'puzzles/cat.puz'), 'utf8')).toBe('name: theirs');
  });

  test('every kind is made by its own maker, whose warnings come back', async () => {
    const home = await startHome(tempFolder());
    const jigsaw = await makeFrom(home, { kind: 'jigsaw', pieces: 9, seed: 7 }, picture);
    expect(await puzzleAt(home, jigsaw.address)).toMatchObject({
      kind: 'jigsaw',
      rows: 3,
      columns: 3,
      seed: 7,
    });

    const standard = await makeFrom(home, { kind: 'words' });
    expect(await puzzleAt(home, standard.address)).toMatchObject({ name: 'wordless', columns: 11, rows: 7 });

    const list = Buffer.from('\ufeffcomet\r\nr2d2\r\n', 'utf16le');
    const themed = await makeFrom(home, { kind: 'words', file: 'space.csv', columns: 5, rows: 4 }, list);
    expect(await puzzleAt(home, themed.address)).toMatchObject({ name: 'space', rows: 4, words: ['comet'] });
    expect(themed.warnings).toEqual([expect.stringMatching(/^space\.csv, line 2: /)]);
  });

  test('a file that is no picture fails by its own name, and leaves nothing', async () => {
    const library = tempFolder();
    const outcome = await makeFrom(await startHome(library), { file: 'cut.png' }, picture.subarray(0, 900));
    expect(outcome).toMatchObject({
      state: 'failed',
      code: 'inFile',
      message: expect.stringMatching(/^cut\.png: .*cut short/),
    });
    await expect.poll(() => inboxOf(library)).toEqual([]);
    expect([...entriesOf(library, 'puzzles'), ...entriesOf(library, 'Images')]).toEqual([]);
  });

  test('a preview is an upright JPEG, and leaves nothing', async () => {
    const library = tempFolder();
    const home = await startHome(library);
    for (const bytes of [heic, await quarters().tiff({ compression: 'lzw' }).toBuffer()]) {
      const { headers, body } = await home.post('api/previews', bytes);
      expect(headers['content-type']).toBe('image/jpeg');
      expectQuarters(await toPixels(sharp(body)), undefined, 12);
    }
    const refused = await home.post('api/previews?file=page.heic', Buffer.from('<!doctype html>'));
    expect([refused.status, refused.body.message]).toEqual([422, expect.stringMatching(/^page\.heic: /)]);
    expect(inboxOf(library)).toEqual([]);
  });
});

describe('under serve', () => {
  test('an upload is unlisted, has a name that tells nothing, and only its maker may delete it', async () => {
    const library = tempFolder();
    const { url, guest: maker } = await startSite(library);
    const stranger = visitor(url);
    const order = { file: 'secret.png', name: 'secret', title: 'Secret', grid: 2 };
    const { address, listed } = await makeFrom(maker, order, picture);
    expect([address, listed]).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), false]);
    expect((await stranger.get('api/puzzles')).body.cards).toEqual([]);

    const { name, title } = await puzzleAt(stranger, address);
    expect([name, title]).toEqual([expect.stringMatching(/^puzzle-[0-9a-f]{10}$/), 'Secret']);
    expect((await stranger.open(name)).status).toBe(404);
    expect((await maker.get('api/my-puzzles')).body.cards).toMatchObject([{ address }]);
    expect((await stranger.get('api/my-puzzles')).body.cards).toEqual([]);
    expect((await stranger.put(`api/puzzles/${address}/listing`, { listed: true })).status).toBe(403);
    expect((await stranger.delete(`api/puzzles/${address}`)).status).toBe(403);
    expect((await maker.delete(`api/puzzles/${address}`)).status).toBe(204);
    expect([...entriesOf(library, 'puzzles'), ...entriesOf(library, 'Images')]).toEqual([]);
  });

  test('its maker may list it', async () => {
    const { url, guest } = await startSite(tempFolder());
    const { address } = await makeFrom(guest, { kind: 'words', listed: true });
    expect((await visitor(url).get('api/puzzles')).body.cards).toMatchObject([{ address }]);
  });
});
