import { renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { build } from '../../manifest/build.ts';
import { project } from '../../manifest/testing/project.ts';
import { addWords } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

const MANIFEST = `title: Advent
listed: true
defaults: { kind: jigsaw, pieces: 4 }
puzzles:
  - { source: photos/b2.png, title: First, opens: 2020-12-01 }
  - { source: photos/a.png, name: pony, title: Surprise, opens: 2999-12-02 }
  - { source: lists/week.txt, kind: words, title: Third }
`;
const DOOR = { opens: '2999-12-02' };

async function calendar(manifest = MANIFEST) {
  const here = await project(manifest);
  await build(here.manifest);
  addWords(here.library, 'loose');
  return here;
}

async function shown(who, query = {}) {
  const { body } = await who.get(`api/puzzles?${new URLSearchParams(query)}`);
  return body.cards.map((card) => card.title ?? card);
}

async function statusesOf(who, address) {
  const gets = [
    'images/Images/pony/thumbnail.jpg',
    'gift.html',
    'pack.zip',
    'leaderboards',
    'scores?division=x',
  ];
  const answers = [await who.open(address), await who.open('pony')];
  for (const path of gets) answers.push(await who.get(`api/puzzles/${address}/${path}`));
  return new Set(answers.map(({ status }) => status));
}

test('play shows the title, the order and a door that gives nothing away until its midnight', async () => {
  const home = await startHome((await calendar()).library);
  const { body: launch } = await home.get('api/launch');
  expect([launch.title, launch.landing]).toEqual(['Advent', undefined]);
  expect(await shown(home)).toEqual(['First', DOOR, 'Third', 'loose']);
  expect(await shown(home, { search: 'surprise' })).toEqual([]);
  expect((await home.open('Surprise')).status).toBe(404);
  expect((await home.open('./puzzles/PONY.puz')).body.message).toContain('opens on 2 December 2999');

  vi.useFakeTimers({ now: new Date(2999, 11, 1, 23, 59, 59), toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await statusesOf(home, 'pony')).toEqual(new Set([403]));
  vi.setSystemTime(new Date(2999, 11, 2));
  expect(await shown(home)).toEqual(['First', 'Surprise', 'Third', 'loose']);
  expect(await statusesOf(home, 'pony')).toEqual(new Set([200]));
});

test('a closed puzzle that is named on the command line opens', async () => {
  const here = await calendar();
  const home = await startHome(here.library, here.path('puzzles/pony.puz'));
  expect((await home.open('pony')).status).toBe(200);
});

test('a saved manifest counts at once, and no slip in it opens a door', async () => {
  const here = await calendar();
  const home = await startHome(here.library);
  await shown(home);
  here.write({ 'puzzles.yaml': 'puzzles: [{ source: lists/week.txt, kind: words }, photos/b2.png]' });
  expect(await shown(home)).toEqual(['Third', 'First', DOOR, 'loose']);
  here.write({ 'puzzles.yaml': MANIFEST.replace('opens: 2999', 'opnes: 2999') });
  expect(await shown(home)).toEqual(['First', DOOR, 'Third', 'loose']);
  here.write({ 'puzzles.yaml': MANIFEST });
  rmSync(here.path('photos'), { recursive: true });
  expect(await shown(home)).toEqual(['First', DOOR, 'Third', 'loose']);
  here.write({ 'puzzles.lock.json': '<<<<<<<' });
  expect((await home.open('pony')).status).toBe(422);
});

test('a door stays closed when an edit is killed with the manifest moved aside', async () => {
  const here = await calendar();
  const home = await startHome(here.library);
  await shown(home);
  const moves = ['puzzles.yaml', 'puzzles.lock.json'].map((file) => [file, `.puzzle-tools/swap/${file}`]);
  here.write({ '.puzzle-tools/swap/journal.json': JSON.stringify({ version: 1, moves }) });
  for (const [from, to] of moves) renameSync(here.path(from), here.path(to));
  expect((await home.get('api/puzzles/pony/images/Images/pony/thumbnail.jpg')).status).toBe(403);
});

test('a site keeps a door closed on every route, even to whoever has its link', async () => {
  const { guest, owner, linkOf } = await startSite((await calendar()).library);
  expect((await guest.get('api/launch')).body.title).toBe('Advent');
  expect(await shown(guest)).toEqual(['First', DOOR, 'Third']);
  expect(await shown(guest, { search: 'surprise' })).toEqual([]);
  expect(await shown(guest, { search: 'pony.puz' })).toEqual([]);

  const link = await linkOf('Surprise');
  expect(await statusesOf(guest, link)).toEqual(new Set([403]));
  const others = [
    await guest.get(`api/puzzles/${link}/comments`),
    await guest.post(`api/puzzles/${link}/comments`, { author: 'Bo', text: 'Hi' }),
    await guest.post(`api/puzzles/${link}/rooms`, { table: {} }),
  ];
  expect(others.map(({ status }) => status)).toEqual([403, 403, 403]);
  await owner.put(`api/puzzles/${link}/listing`, { listed: false });
  expect(await shown(guest)).toEqual(['First', 'Third']);
});

test('without "listed" a site shows only what its owner lists, and pages run on past the collection', async () => {
  const names = Array.from({ length: 26 }, (_, index) => `w${(index * 7) % 26}`);
  const here = await calendar(
    `defaults: { kind: words }\npuzzles: [${names.map((name) => `{ name: ${name} }`)}]`,
  );
  const { guest, owner } = await startSite(here.library);
  const page = async (number) => (await owner.get(`api/my-puzzles?page=${number}`)).body.cards;
  expect([...(await page(1)), ...(await page(2))].map(({ title }) => title)).toEqual([...names, 'loose']);
  expect(await shown(guest)).toEqual([]);
});
