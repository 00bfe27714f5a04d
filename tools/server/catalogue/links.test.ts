import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { edit } from '../../commands/edit/edit.ts';
import { make } from '../../commands/make/make.ts';
import { remove, restore } from '../../commands/remove/remove.ts';
import { build } from '../../manifest/build.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { databaseOf } from '../testing/databases.ts';
import { addWords } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

const [cat, dog] = await Promise.all([0, 200].map((blue) => gradient(blue).png().toBuffer()));
const makePhoto = (out, source, more) =>
  make({ source, name: 'photo', kind: 'jigsaw', pieces: 4, out, ...more });
const frontPage = async ({ guest }) =>
  (await guest.get('api/puzzles')).body.cards.map(({ address }) => address);
const commentsAt = async ({ guest }, link) =>
  (await guest.get(`api/puzzles/${link}/comments`)).body.items?.map(({ text }) => text);

/** A site with one listed puzzle, which has a comment. */
async function siteWithPhoto() {
  const out = tempFolder();
  await makePhoto(out, cat);
  const site = await startSite(out);
  const link = await site.linkOf('photo', { listed: true });
  await site.guest.post(`api/puzzles/${link}/comments`, { author: 'Ana', text: 'Nice' });
  return { out, site, link, file: join(out, 'puzzles/photo.puz') };
}

async function expectKept(site, link) {
  expect([await commentsAt(site, link), await frontPage(site)]).toEqual([['Nice'], [link]]);
}

async function expectAnother(site, link) {
  expect([(await site.guest.open(link)).status, (await site.guest.open('photo')).status]).toEqual([404, 404]);
  expect(await frontPage(site)).toEqual([]);
  const other = await site.linkOf('photo');
  expect([other === link, await commentsAt(site, other)]).toEqual([false, []]);
}

test('a link goes into the bin with its puzzle, and comes back with it', async () => {
  const { out, site, link } = await siteWithPhoto();
  await remove(['photo'], { out });
  await makePhoto(out, cat, { message: 'Private' });
  await expectAnother(site, link);
  expect((await site.owner.delete(`api/puzzles/${link}`)).status).toBe(404);
  await edit('photo', { out, name: 'other' });
  await restore([], { out });
  await expectKept(site, link);
});

test('a site that was stopped meanwhile tells the puzzles apart', async () => {
  const { out, site, link } = await siteWithPhoto();
  await site.stop();
  await remove(['photo'], { out });
  await makePhoto(out, dog);
  await edit('photo', { out, name: 'other' });
  await restore([], { out });
  const again = await startSite(out);
  await expectKept(again, link);
  expect((await again.guest.open(link)).body.puzzle.name).toBe('photo');
});

test('a puzzle that is deleted by hand leaves its link to no other', async () => {
  const { out, site, link, file } = await siteWithPhoto();
  await edit('photo', { out, author: 'Ana' });
  rmSync(file);
  await makePhoto(out, dog);
  await expectAnother(site, link);
});

test('nor to one that is copied in, once the site has missed the first', async () => {
  const { out, site, link, file } = await siteWithPhoto();
  rmSync(file);
  await site.owner.get('api/my-puzzles');
  addWords(out, 'photo');
  await expectAnother(site, link);
});

test('a link outlasts replacing, making again, a typo and a trip out of the folder', async () => {
  const { out, site, link, file } = await siteWithPhoto();
  const scan = () => site.owner.get('api/my-puzzles');
  rmSync(file);
  await makePhoto(out, cat);
  await expectKept(site, link);

  await makePhoto(out, dog, { force: true });
  await expectKept(site, link);

  const text = readFileSync(file, 'utf8');
  writeFileSync(file, text.replace('seed:', 'sead:'));
  await scan();
  writeFileSync(file, text.replace(/seed: \d+/, 'seed: 5'));
  await scan();
  await expectKept(site, link);

  renameSync(file, `${file}.away`);
  await scan();
  renameSync(`${file}.away`, file);
  await expectKept(site, link);
});

test("an earlier release's rows and notes are followed", async () => {
  const { out, site, link, file } = await siteWithPhoto();
  await databaseOf(out).run('update puzzles set puzzle = null, listed_by = null');
  renameSync(file, join(out, 'puzzles/cat.puz'));
  const edits = [{ from: 'puzzles/photo.puz', to: 'puzzles/cat.puz' }];
  writeFiles(out, { '.puzzle-tools/edits.json': JSON.stringify({ version: 1, edits }) });
  await expectKept(site, link);
});

test('a note that is followed twice, after a crash, does no harm', async () => {
  const { out, site, link } = await siteWithPhoto();
  const [notes, copy] = [join(out, '.puzzle-tools/edits'), tempFolder()];
  await edit('photo', { out, name: 'cat' });
  cpSync(notes, copy, { recursive: true });
  await expectKept(site, link);
  cpSync(copy, notes, { recursive: true });
  await edit('cat', { out, name: 'tom' });
  await makePhoto(out, dog, { name: 'cat' });
  await expectKept(site, link);
  expect((await site.guest.open(link)).body.puzzle.name).toBe('tom');
});

test('a manifest unlists what it listed, and nothing that the owner did', async () => {
  const out = writeFiles(tempFolder(), { 'a.png': cat, 'b.png': dog });
  const manifest = join(out, 'puzzles.yaml');
  const save = (listed, more = '') =>
    writeFileSync(
      manifest,
      `listed: ${listed}\ndefaults: { pieces: 4, kind: jigsaw }\npuzzles: [a.png, b.png]\n${more}`,
    );
  save(true);
  await build(manifest);
  const site = await startSite(out);
  const [a, b] = await frontPage(site);
  await site.owner.put(`api/puzzles/${b}/listing`, { listed: true });

  save(false);
  const image = await site.guest.get(`api/puzzles/${a}/thumbnail`);
  expect([image.headers['cache-control'], await frontPage(site)]).toEqual(['private, no-cache', [b]]);
  // The last build, which counts while there is a fault, still says that they are listed.
  save(false, '[');
  expect(await frontPage(site)).toEqual([b]);

  save(true);
  expect(await frontPage(site)).toEqual([a, b]);
  await site.stop();
  save(false);
  expect(await frontPage(await startSite(out))).toEqual([b]);
});

test('a new site with a collection takes no uploads or comments until its owner opens each', async () => {
  const out = writeFiles(tempFolder(), {
    'a.png': cat,
    'puzzles.yaml': 'puzzles: [{ source: a.png, grid: 2 }]',
  });
  await build(join(out, 'puzzles.yaml'));
  const { guest, owner, linkOf, stop } = await startSite(out);
  const comments = `api/puzzles/${await linkOf('a')}/comments`;
  const comment = async (who) => (await who.post(comments, { author: 'Ana', text: 'Hi' })).status;
  const upload = async () => (await guest.post('api/uploads?kind=words', Buffer.alloc(0))).status;
  expect([await comment(guest), await upload(), await comment(owner)]).toEqual([403, 403, 201]);
  await owner.put('api/site', { commentsOpen: true });
  expect([await comment(guest), await upload()]).toEqual([201, 403]);
  await stop();
  const openings = async () => (await (await startSite(out)).guest.get('api/site')).body;
  expect(await openings()).toEqual({ uploadsOpen: false, commentsOpen: true });

  // As an earlier release left a site.
  await databaseOf(out).run("delete from settings where name in ('uploads', 'comments')");
  expect(await openings()).toEqual({ uploadsOpen: true, commentsOpen: true });
});
