import { expect, test } from 'vitest';
import { IMAGES, JIGSAW, WORDS } from '../../../schema/testing/library.ts';
import { grain } from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';

async function validate(text, files, ...args) {
  const cwd = writeFiles(tempFolder(), { ...IMAGES, ...files, 'a.puz': text });
  const { code, stdout } = await runCli(['validate', '--format', 'json', ...args], { cwd });
  return { code, found: JSON.parse(stdout).files[0].diagnostics };
}

const withPicture = (picture) => validate(JIGSAW.replace('Images/corners/4.gif', 'picture'), { picture });
const encoded = (format) => grain(200, 200).toFormat(format, { effort: 1 }).toBuffer();

test('a blocked word gets a warning at its place, and an innocent one none', async () => {
  const text = `${WORDS}words: cocktail, Shit, comet\n`;
  expect(await validate(text)).toMatchObject({
    code: 0,
    found: [{ line: 5, column: 18, code: 'word-blocked', message: expect.stringContaining('"s***"') }],
  });
  expect((await validate(text, {}, '--strict')).code).toBe(1);
});

test.each([
  ['jpeg', 'has lost its middle', (bytes) => Buffer.concat([bytes.subarray(0, 2000), bytes.subarray(-2000)])],
  ['webp', 'has pixel data that is no code', (bytes) => bytes.fill(0xff, 30)],
  ['avif', 'has zeros for its pixel data', (bytes) => bytes.fill(0, bytes.indexOf('mdat') + 4)],
])('a %s that %s is an error', async (format, _, damage) => {
  const bytes = await encoded(format);
  expect(await withPicture(bytes)).toEqual({ code: 0, found: [] });
  expect(await withPicture(damage(bytes))).toMatchObject({
    code: 1,
    found: [{ line: 3, code: 'image-broken', message: expect.stringContaining('"picture" is damaged') }],
  });
});

test('a damaged tile is reported on its own line', async () => {
  const sound = await encoded('webp');
  const text = 'kind: slider\nname: a\nnumber: 4\nsize: 200\nthumbnail: a\n1: a\n2: b\n3: c\n4: d\n';
  const { found } = await validate(text, {
    a: sound,
    b: sound,
    c: Buffer.from(sound).fill(0xff, 30),
    d: sound,
  });
  expect(found).toMatchObject([{ line: 8, code: 'image-broken' }]);
});

test('stray bytes in a JPEG, which cameras write, are no fault', async () => {
  const bytes = await encoded('jpeg');
  const scan = bytes.indexOf('ffda', 'hex');
  const stray = Buffer.concat([bytes.subarray(0, scan), Buffer.from([1, 2, 3]), bytes.subarray(scan)]);
  expect(await withPicture(stray)).toEqual({ code: 0, found: [] });
});
