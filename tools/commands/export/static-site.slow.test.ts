import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { snapshot } from '../../testing/files.ts';
import { catalogueOf, library } from './testing/library.ts';

const RECORD = 'puzzle-tools-export.json';

async function exported() {
  const here = library();
  await here.make('cat', '--grid', '2', '--title', 'Our cat', '--credit', 'Photo by Ana');
  await here.cli('export', '--out', 'site');
  return here;
}

test('a site is an app with relative links, its credits, and no code for a server', async () => {
  const here = await exported();
  const files = snapshot(here.path('site'));
  const links = [...files['index.html'].matchAll(/(?:href|src)="(?:\.\/)?([^"]*)"/g)].map(([, link]) => link);
  expect(links).toContain('manifest.webmanifest');
  expect(links.filter((link) => !(link in files))).toEqual([]);

  const manifest = JSON.parse(files['manifest.webmanifest']);
  expect(manifest).toMatchObject({ name: 'Our cat', start_url: './', display: 'standalone' });
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(here.path('site', src)).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  for (const text of ['Photo by Ana', 'preact', 'SIL OPEN FONT', 'Kevin Atkinson']) {
    expect(files['CREDITS.txt']).toContain(text);
  }
  const scripts = Object.keys(files).filter((file) => file.endsWith('.js'));
  expect(scripts.filter((file) => /api\/\w+|socket\.io/.test(files[file]))).toEqual([]);
});

test('each puzzle has a page that previews its link, without the picture of a mystery', async () => {
  const here = await exported();
  expect(snapshot(here.path('site'))['index.html']).toMatch(/og:image" content="media\//);
  await here.make('Zoë 2', '--grid', '2');
  await here.make('secret', '--grid', '2', '--mystery');
  await here.cli('export', '--out', 'site');
  const files = snapshot(here.path('site'));
  expect(files['p/cat.html']).toContain('<meta property="og:title" content="Our cat" />');
  expect(files).toHaveProperty([files['p/cat.html'].match(/og:image" content="\.\.\/(.*?)"/)[1]]);
  expect(files['p/Zo_eb_-2.html']).toContain('href="../#/play/Zo%C3%AB-2"');
  const pages = Object.keys(files).filter((file) => file.endsWith('.html'));
  expect(pages).toHaveLength(4);
  expect(pages.filter((page) => files[page].includes('og:image')).sort()).toEqual([
    'p/Zo_eb_-2.html',
    'p/cat.html',
  ]);
});

test('exporting again removes what it wrote before, and nothing else', async () => {
  const here = await exported();
  const oldPictures = Object.values(
    JSON.parse(here.read(`site/${catalogueOf(here.read('site/index.html')).puzzles[0].file}`)).images,
  );
  const mine = { CNAME: 'example.org', 'media/mine.gif': 'mine', 'assets/mine.js': 'mine' };
  for (const [file, text] of Object.entries(mine)) writeFileSync(here.path('site', file), text);
  rmSync(here.path('puzzles/cat.puz'));
  await here.make('dog', '--grid', '2');

  await here.cli('export', '--out', 'site');
  await here.cli('export', '--out', 'fresh');
  const site = snapshot(here.path('site'));
  expect(site).toEqual({ ...snapshot(here.path('fresh')), ...mine });
  expect(site).not.toHaveProperty([oldPictures[0]]);
});

test('never replaces a file that it did not write', async () => {
  const here = await exported();
  mkdirSync(here.path('blog'));
  writeFileSync(here.path('blog/index.html'), 'my blog');
  const { code, stderr } = await here.attempt('export', '--out', 'blog');
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/blog.index\.html was not written by puzzle-tools/),
  ]);
  expect(snapshot(here.path('blog'))).toEqual({ 'index.html': 'my blog' });
});

test('a record that is damaged, newer, or leads out of the folder stops the export', async () => {
  const here = await exported();
  for (const [record, message] of [
    ['{"version":1,"fi', 'is damaged'],
    ['{"version":1,"files":["../puzzles/cat.puz"]}', 'is damaged'],
    ['{"version":2}', 'a newer puzzle-tools'],
  ]) {
    writeFileSync(here.path('site', RECORD), record);
    const before = snapshot(here.folder);
    const { code, stderr } = await here.attempt('export', '--out', 'site');
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(snapshot(here.folder)).toEqual(before);
  }
});

test('a failure while writing leaves the earlier site as it was', async () => {
  const here = await exported();
  rmSync(here.path('site/media'), { recursive: true });
  writeFileSync(here.path('site/media'), 'in the way');
  await here.make('dog', '--grid', '2');
  const before = snapshot(here.path('site'));
  expect((await here.attempt('export', '--out', 'site')).code).toBe(1);
  expect(snapshot(here.path('site'))).toEqual(before);
});
