import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { build } from '../../manifest/build.ts';
import { parseManifest } from '../../manifest/read.ts';
import { readLogo } from '../../picture/branding.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { startSite } from '../../server/testing/servers.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { print } from '../print/print.ts';
import { exportPuzzles } from './export.ts';
import { catalogueOf } from './testing/library.ts';

const photo = await gradient().resize(120, 120).png().toBuffer();
const logoIn = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><desc>Drawn by Ana</desc><circle cx="30" cy="10" r="9" fill="${colour}"/></svg>`;
const BRANDED = 'title: Herald\nurl: https://example.org/daily\ntheme: { color: Crimson, logo: logo.svg }';
const PUZZLES = `defaults: { grid: 2 }
puzzles:
  - { source: a.png, name: open, opens: 2020-01-01 }
  - { source: a.png, name: closed, opens: 2999-01-01 }
  - { source: a.png, name: riddle, mystery: true }
  - { kind: words, name: palabras, language: es, author: Ana }`;

async function collection(top, puzzles = PUZZLES) {
  const files = { 'a.png': photo, 'logo.svg': logoIn('red'), 'puzzles.yaml': `${top}\n${puzzles}` };
  const library = writeFiles(tempFolder(), files);
  await build(library);
  return library;
}

/** Gives a reader of the site's files. */
async function siteOf(library, options) {
  await exportPuzzles([library], { out: join(library, 'site'), ...options });
  return (path) => readFileSync(join(library, 'site', path));
}

const tagsOf = (page) =>
  Object.fromEntries(
    [
      ...String(page)
        .match(/<head>.*<\/head>/s)[0]
        .matchAll(/"og:([\w:]+)" content="(.*?)"/g),
    ].map(([, ...tag]) => tag),
  );

async function colourAt(image, across, down) {
  const { data, info } = await sharp(image).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = 3 * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
  return [...data.subarray(at, at + 3)].map((value) => Math.round(value / 255)).join('');
}

test.each([
  ['theme: { color: reddish }', 'not "reddish"'],
  ['theme: { color: "#b0002080" }', 'a solid colour'],
  ['theme:\n  color: #b00020', 'quotes'],
  ['theme: { logo: lost.png }', 'There is no logo "lost.png"'],
  ['theme: { logo: notes.txt }', 'notes.txt: '],
  ['theme: { logo: cut.png }', 'cut.png: '],
  ['theme: { logo: ../a.png }', "outside the manifest's folder"],
  ['theme: { logo: "https://example.org/a.png" }', 'Download it'],
  ['url: example.org/daily', 'such as https://'],
  ['url: "javascript:alert(1)"', 'such as https://'],
  ['url: "https://ana:secret@example.org/"', 'password'],
])('%j is a fault with its line', async (line, cause) => {
  const files = { 'a.png': photo, 'in/notes.txt': 'Dear Ana', 'in/cut.png': photo.subarray(0, 200) };
  const library = join(writeFiles(tempFolder(), files), 'in');
  const text = `puzzles: [{ kind: words }]\n${line}`;
  const { diagnostics } = await parseManifest(text, library);
  expect(diagnostics).toMatchObject([
    { line: text.split('\n').length, message: expect.stringContaining(cause) },
  ]);
});

test('a transparent logo gets a plate that it shows on, and a colour alone gets plain tiles', async () => {
  const library = writeFiles(tempFolder(), { 'red.svg': logoIn('red'), 'white.svg': logoIn('white') });
  for (const [theme, corner, inside] of [
    [{ logo: 'red.svg' }, '111', '100'],
    [{ logo: 'white.svg' }, '000', '111'],
    [{ color: '#0000ff' }, '001', '001'],
  ]) {
    const { picture, icons } = await readLogo(library, theme);
    for (const image of [picture, ...Object.values(icons)])
      expect([await colourAt(image, 0, 0), await colourAt(image, 0.5, 0.5)]).toEqual([corner, inside]);
  }
});

test('the look reaches a site, a gift, a zip, a server and printed sheets, without the logo’s metadata', async () => {
  const library = await collection(BRANDED);
  const { picture, icons } = await readLogo(library, { logo: 'logo.svg' });
  expect(String(picture)).not.toContain('Ana');
  const read = await siteOf(library);
  const { theme } = catalogueOf(String(read('index.html')));
  expect([theme.color, read(theme.logo), read('icon-512.png')]).toEqual(['#dc143c', picture, icons[512]]);
  expect(JSON.parse(read('manifest.webmanifest'))).toMatchObject({ name: 'Herald', theme_color: '#dc143c' });

  async function written(name, write, target = library) {
    await write([target], { out: join(library, name) });
    return readFileSync(join(library, name));
  }
  const gift = String(await written('gift.html', exportPuzzles));
  expect(catalogueOf(gift).theme.logo).toBe(`data:image/png;base64,${picture.toString('base64')}`);
  const [{ puzzle, images }] = catalogueOf(gift).puzzles;
  expect(images).toHaveProperty([factsOf(puzzle.kind).thumbnail(puzzle)]);
  const zip = unzipSync(await written('pack.zip', exportPuzzles));
  expect(Buffer.from(zip[JSON.parse(Buffer.from(zip['puzzles.pack.json'])).theme.logo])).toEqual(picture);

  const { url, guest } = await startSite(library);
  const served = await fetch(url + (await guest.get('api/launch')).body.theme.logo);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(picture);
  expect(tagsOf((await guest.get('')).text)).toMatchObject({
    title: 'Herald',
    image: 'https://example.org/daily/preview.jpg',
  });

  const { width } = await sharp(picture).metadata();
  const pdf = await written('open.pdf', print, join(library, 'puzzles/open.puz'));
  expect(pdf.toString('latin1')).toContain(`/Width ${width}`);

  rmSync(join(library, 'logo.svg'));
  await expect(siteOf(library)).rejects.toThrow('There is no logo "logo.svg"');
  expect((await guest.get('logo.png')).status).toBe(200);
});

test("with the site's address, previews are absolute and large, and show no secret", async () => {
  const read = await siteOf(await collection(BRANDED), { url: 'https://ana.example/my site/index.html' });
  const site = 'https://ana.example/my%20site/';
  for (const page of ['index.html', 'p/today.html', 'p/open.html', 'p/palabras.html']) {
    const { url, image } = tagsOf(read(page));
    expect(url).toBe(site + page.replace('index.html', ''));
    expect(await sharp(read(image.replace(site, ''))).metadata()).toMatchObject({ width: 1200, height: 630 });
  }
  expect(tagsOf(read('p/open.html')).image).not.toBe(tagsOf(read('index.html')).image);
  expect(tagsOf(read('p/palabras.html')).description).toBe('Juega en tu navegador. · De parte de Ana');
  expect(tagsOf(read('p/closed.html')).title).toBe('A puzzle for you');
  const pages = catalogueOf(String(read('index.html'))).puzzles.map(({ address }) => `p/${address}.html`);
  expect(pages.map((page) => 'image' in tagsOf(read(page)))).toEqual([true, false, false, true]);

  const steps = 'puzzles: [{ source: a.png, name: one }, { source: a.png, name: two, title: Oak }]';
  const hunt = await siteOf(await collection(`${BRANDED}\nsequence: true`, steps));
  expect(String(hunt('p/two.html'))).not.toMatch(/og:image|Oak/);
});

test.each([
  [{ out: 'site', url: 'example.org' }, '--url must be a whole web address'],
  [{ out: 'pack.zip', url: 'https://example.org/' }, '--out must be a folder'],
])('%j is refused', async (options, message) => {
  await expect(exportPuzzles(['.'], { ...options, out: join(tempFolder(), options.out) })).rejects.toThrow(
    message,
  );
});

test.each([false, true])('with searchable: %s, search engines are told so', async (searchable) => {
  const library = await collection(
    searchable ? 'searchable: true' : '',
    'puzzles: [{ kind: words, name: a }]',
  );
  const read = await siteOf(library);
  await exportPuzzles([library], { out: join(library, 'gift.html') });
  const { text, headers } = await (await startSite(library)).guest.get('');
  for (const page of [
    read('index.html'),
    read('p/a.html'),
    read('../gift.html'),
    text,
    headers['x-robots-tag'],
  ])
    expect(/^noindex$|"robots" content="noindex"/.test(String(page))).toBe(!searchable);
  expect(read('.nojekyll')).toHaveLength(0);
});
