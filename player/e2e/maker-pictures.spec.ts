import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { globSync } from 'tinyglobby';
import { bytesSource } from '../../schema/source.ts';
import { pictures } from '../../tools/picture/pictures.ts';
import { heif, itemOf } from '../../tools/picture/testing/heif.ts';
import { BLUE, colourAt, GREEN, quarters, RED, YELLOW } from '../../tools/picture/testing/pictures.ts';
import { button, expect, visit } from './fixtures.ts';
import { chooseFile, choosePicture, preview, submit } from './make.ts';
import { chooseKind, finish, imposeSafariLimits, inWorkers, makeAnother, pixelsOf, test } from './maker.ts';

test.use({ serviceWorkers: 'block' });

const fixture = (name) => readFileSync(new URL(`../../tools/picture/testing/${name}`, import.meta.url));
const CORNERS = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

function expectColours(pixels, wanted, label) {
  const got = CORNERS.flatMap((corner) => colourAt(pixels, ...corner));
  const error = Math.max(...wanted.flat().map((value, at) => Math.abs(value - got[at])));
  expect(error, `${label}: ${got} should be ${wanted}`).toBeLessThanOrEqual(8);
}

/** Makes a jigsaw, which keeps the whole picture, and compares its thumbnail with what the CLI reads. */
async function expectAsInCli(page, name, buffer) {
  await choosePicture(page, { name, buffer });
  await finish(page);
  const thumbnail = page.locator('.make-result img');
  const bytes = await thumbnail.evaluate(async ({ src }) => [
    ...new Uint8Array(await (await fetch(src)).arrayBuffer()),
  ]);
  const made = await pixelsOf(Buffer.from(bytes));
  const picture = await pictures.open(bytesSource(buffer, name));
  expect(made.width / made.height, name).toBeCloseTo(picture.width / picture.height, 1);
  const wanted = await picture.render({ width: 40, height: 40, fit: 'fill' });
  expectColours(
    made,
    CORNERS.map((corner) => colourAt(wanted, ...corner)),
    name,
  );
  await makeAnother(page);
}

test('what phones save comes out as it does from the CLI, and only a HEIC loads a decoder', async ({
  page,
  site,
}) => {
  // The offline copy would fetch the decoder ahead of need.
  await page.addInitScript(() => {
    CacheStorage.prototype.match = () => Promise.reject(new Error('No offline copy'));
  });
  const requested = [];
  page.context().on('request', (request) => requested.push(request.url()));
  await visit(page, await site());
  await chooseKind(page, 'Jigsaw');
  for (let orientation = 1; orientation <= 8; orientation++) {
    await expectAsInCli(
      page,
      `${orientation}.jpg`,
      await quarters().withMetadata({ orientation }).jpeg().toBuffer(),
    );
  }
  const clear = [
    [...RED, 255],
    [0, 0, 0, 0],
    [...BLUE, 128],
    [...YELLOW, 255],
  ];
  await expectAsInCli(page, 'clear.png', await quarters(240, 160, clear).png().toBuffer());
  await expectAsInCli(page, 'screenshot.png', await quarters(234, 506).withIccProfile('p3').png().toBuffer());
  await expectAsInCli(page, 'saved.webp', await quarters().webp().toBuffer());
  expect(requested.filter((url) => url.includes('libheif'))).toEqual([]);

  await expectAsInCli(page, 'turned-p3.heic', fixture('turned-p3.heic'));
  const burst = heif('msf1', [itemOf(fixture('grey.heic')), itemOf(fixture('quarters.heic'))], 2);
  await expectAsInCli(page, 'burst.heic', burst);
  expect(requested.filter((url) => url.includes('libheif'))).not.toEqual([]);
});

test.describe('a browser that reads HEIC by itself', () => {
  test.use({ serviceWorkers: 'allow' });

  test('is sent no decoder, not even for its offline copy', async ({ page, library, site }) => {
    function addDecoder() {
      const decode = createImageBitmap;
      self.createImageBitmap = (image) => decode(image.type === 'image/heic' ? new ImageData(96, 64) : image);
    }
    const url = await site();
    const inSite = (pattern) => globSync(pattern, { cwd: join(library, 'our site'), absolute: true });
    for (const file of inSite('assets/maker.worker-*')) {
      writeFileSync(file, `(${addDecoder})();${readFileSync(file, 'utf8')}`);
    }
    await page.addInitScript(addDecoder);
    // Asking for these would now fail the copy, or the puzzle.
    expect(inSite('assets/libheif-*').map((file) => rmSync(file))).toHaveLength(2);
    await visit(page, url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await choosePicture(page, { name: 'phone.heic', buffer: fixture('quarters.heic') });
    await finish(page);
  });
});

test("a 50-megapixel photo is made within Safari's limits, and leaves its metadata behind", async ({
  page,
  site,
  saveZip,
}) => {
  await inWorkers(page, imposeSafariLimits);
  const buffer = await sharp(await quarters().rotate(270).png().toBuffer())
    .resize(6144, 8192, { fit: 'fill', kernel: 'nearest' })
    .withExif({ IFD0: { Artist: 'Secret Name' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg({ optimiseCoding: false })
    .toBuffer();
  expect(buffer.includes('Secret Name')).toBe(true);
  await visit(page, await site());
  await choosePicture(page, { name: 'IMG_20260704_101500.jpg', buffer });
  await page.getByLabel('Message for the finish').fill('So that the tiles are no GIFs');
  await finish(page);

  const { puz, images } = await saveZip(page);
  expect(puz).not.toContain('20260704');
  expect(Object.keys(images)).toHaveLength(19);
  for (const [name, bytes] of Object.entries(images)) {
    const { format, exif, xmp } = await sharp(bytes).metadata();
    expect([name.split('.').at(-1), format, exif, xmp]).toEqual(['jpg', 'jpeg', undefined, undefined]);
  }
  expectColours(
    await pixelsOf(images['A-puzzle-for-you_thumbnail.jpg']),
    [RED, GREEN, BLUE, YELLOW],
    'thumbnail',
  );
});

test('a file that cannot be used gets its cause and the fix', async ({ page, site }) => {
  await visit(page, await site());
  const jpeg = await quarters().jpeg().toBuffer();
  const vast = Buffer.from(jpeg);
  vast.writeUInt32BE(12_000 * 2 ** 16 + 16_000, vast.indexOf('\xff\xc0', 0, 'latin1') + 5);
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const [name, buffer, cause] of [
    ['scan.tiff', await quarters().tiff().toBuffer(), /TIFF files; only the puzzle-tools command line can/],
    ['logo.svg', svg, /SVG files; only the puzzle-tools command line can/],
    ['half.png', (await quarters().png().toBuffer()).subarray(0, -60), /cut short or damaged/],
    ['half.heic', fixture('quarters.heic').subarray(0, -60), /cut short or damaged/],
    ['half.jpg', jpeg.subarray(0, -200), /cut short or damaged/],
    ['vast.jpg', vast, /over 65 megapixels/],
    ['notes.jpg', Buffer.from('Shopping list'), /not a picture/],
  ]) {
    await chooseFile(page, { name, buffer });
    // The page shows a JPEG by itself, so the maker sees it only when it is sent.
    if (/^(half|vast)\.jpg$/.test(name))
      await preview(page, name)
        .waitFor()
        .then(() => submit(page));
    const dialog = page.getByRole('alertdialog');
    await expect(dialog).toContainText(`${name}: `);
    await expect(dialog).toContainText(cause);
    await button(page, 'OK').click();
  }
});
