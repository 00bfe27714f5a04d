import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { make } from '../../commands/make/make.ts';
import { build } from '../../manifest/build.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { startSite } from '../testing/servers.ts';

const source = await gradient().resize(200, 200).png().toBuffer();

const tagsOf = ({ text }) =>
  Object.fromEntries([...text.matchAll(/property="og:(\w+)" content="(.*?)"/g)].map(([, ...pair]) => pair));

test("a link's preview has the title and picture, but no message and no mystery's picture", async () => {
  const out = tempFolder();
  await make({ source, out, name: 'cat', grid: 2, title: '"><b>Tom', author: 'Ana', message: 'Surprise' });
  await make({ source, out, name: 'dog', grid: 2, title: 'Riddle', mystery: true });
  const { url, guest, linkOf } = await startSite(out);
  const link = await linkOf('"><b>Tom');
  const page = await guest.get(`p/${link}.html`);
  const { title, description, image } = tagsOf(page);
  expect([title, description]).toEqual(['&#34;&#62;&#60;b&#62;Tom', 'Sliding tiles · 2×2 · From Ana']);
  const picture = await sharp(await (await fetch(image)).arrayBuffer()).metadata();
  expect(picture).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(tagsOf(page).url).toBe(`${url}p/${link}.html`);
  expect(page.text).not.toMatch(/Surprise|<b>/);
  expect((await guest.open(`${url}p/${link}.html#gift`)).body.address).toBe(link);

  const mystery = await linkOf('Riddle', { listed: true });
  expect(Object.keys(tagsOf(await guest.get(`p/${mystery}.html`)))).toEqual([
    'type',
    'title',
    'description',
    'url',
  ]);
  expect((await guest.get(`p/${mystery}.jpg`)).status).toBe(404);
  expect((await guest.get('api/puzzles')).text).not.toContain('images');
});

test('a guess at a link, and the link of a closed door, learn nothing', async () => {
  const out = writeFiles(tempFolder(), {
    'a.png': source,
    'puzzles.yaml': 'puzzles:\n  - { source: a.png, name: later, grid: 2, opens: 2999-12-01 }\n',
  });
  await build(join(out, 'puzzles.yaml'));
  await make({ source, out, name: 'cat', grid: 2 });
  const { guest, linkOf } = await startSite(out);
  const blank = await guest.get('p/never-was.html');
  for (const guess of ['cat', (await linkOf('cat')).slice(0, -1), await linkOf('later')]) {
    const { status, text } = await guest.get(`p/${guess}.html`);
    expect([status, text.replaceAll(`/${guess}`, '/never-was')]).toEqual([blank.status, blank.text]);
  }
});

test('only the embed page can be framed', async () => {
  const { guest } = await startSite(tempFolder());
  const { text, headers } = await guest.get('embed');
  expect(text).toContain('id="embed-only"');
  expect(headers['content-security-policy']).toContain("script-src 'self'");
  expect(JSON.stringify(headers)).not.toMatch(/frame-ancestors|x-frame-options/);
  for (const path of ['', 'index.html', 'embed/', 'p/a.html', 'api/launch']) {
    expect((await guest.get(path)).headers['content-security-policy'], path).toContain(
      "frame-ancestors 'none'",
    );
  }
});
