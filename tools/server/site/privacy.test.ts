import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, playersOf, scoresPath, win } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';

/** A site with the listed puzzle "public", and the unlisted "mario", which has a score and a comment. */
async function siteWithSecret() {
  const library = tempFolder();
  await addSlider(library, 'public');
  const puzzle = await addSlider(library, 'mario');
  const site = await startSite(library);
  await site.linkOf('public', { listed: true });
  const link = await site.linkOf('mario');
  const friend = visitor(site.url);
  expect(playersOf(await win(friend, link, puzzle, 'Grandma'))).toEqual(['Grandma']);
  await friend.post(`api/puzzles/${link}/comments`, { author: 'Grandma', text: 'Lovely' });
  const { id } = (await friend.open(link)).body;
  return {
    ...site,
    library,
    puzzle,
    link,
    id,
    friend,
    guesses: ['mario', 'mario.puz', 'puzzles/mario.puz', id, link.slice(0, -1)],
  };
}

const titles = ({ body }) => body.cards.map(({ title }) => title);

test('the gallery, search, landing and "your puzzles" show nothing unlisted', async () => {
  const { guest, link, id } = await siteWithSecret();
  expect(titles(await guest.get('api/puzzles'))).toEqual(['public']);
  for (const search of ['mario', link, id, '%', '_', "' or 1=1 --"])
    expect(titles(await guest.get(`api/puzzles?${new URLSearchParams({ search })}`))).toEqual([]);
  expect((await guest.get('api/launch')).body).toEqual({
    features: ['make', 'site', 'rooms'],
    isOwner: false,
  });
  expect(titles(await guest.get('api/my-puzzles'))).toEqual([]);
});

test('Load by name answers for an unlisted puzzle as for one that never was', async () => {
  const { guest, guesses, link, url, library } = await siteWithSecret();
  const { status, text } = await guest.open('never-was');
  expect(status).toBe(404);
  for (const guess of guesses) expect(await guest.open(guess), guess).toMatchObject({ status, text });
  expect((await guest.open('Public.puz')).status).toBe(200);
  expect((await guest.open(` ${url}#/play/${link} `)).body.address).toBe(link);

  rmSync(join(library, 'Images/mario/5.gif'));
  expect(await guest.open('mario')).toMatchObject({ status, text });
  expect((await guest.open(link)).text).not.toContain(library);
});

test('images, the leaderboard, comments, the listing, the gift file and the pack need the link', async () => {
  const { guest, guesses, link } = await siteWithSecret();
  for (const rest of [
    'images/Images/mario/9.gif',
    'scores?division=x',
    'leaderboards',
    'comments',
    'listing',
    'gift.html',
    'pack.zip',
  ]) {
    expect((await guest.get(`api/puzzles/${link}/${rest}`)).status, rest).toBe(200);
    const { text } = await guest.get(`api/puzzles/never-was/${rest}`);
    for (const guess of guesses) {
      const path = `api/puzzles/${encodeURIComponent(guess)}/${rest}`;
      expect(await guest.get(path), path).toMatchObject({ status: 404, text });
    }
  }
});

test('writing to a puzzle needs the link too', async () => {
  const { guest, puzzle } = await siteWithSecret();
  const answers = await Promise.all([
    win(guest, 'mario', puzzle, 'Stranger'),
    guest.post('api/puzzles/mario/comments', { author: '', text: 'Hello' }),
    guest.put('api/puzzles/mario/listing', { listed: true }),
    guest.delete('api/puzzles/mario'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

test("a listed puzzle's link does not reach another's images", async () => {
  const { guest, linkOf } = await siteWithSecret();
  const images = `api/puzzles/${await linkOf('public')}/images`;
  for (const path of [
    `${images}/Images/mario/9.gif`,
    `${images}/Images/public/../mario/9.gif`,
    'Images/mario/9.gif',
  ])
    expect((await guest.get(path)).status).toBe(404);
});

test("having the same picture does not reveal an unlisted puzzle's players", async () => {
  const { guest, library, puzzle, id, linkOf } = await siteWithSecret();
  await addSlider(library, 'twin', { looks: 'mario' });
  const scores = scoresPath(await linkOf('twin', { listed: true }), puzzle);
  expect((await guest.open('twin')).body.id).toBe(id);
  expect(playersOf(await guest.get(scores))).toEqual([]);
  expect(
    playersOf(await guest.get(`api/disk-puzzles/${id}/scores?kind=slider&${scores.split('?')[1]}`)),
  ).toEqual([]);
  expect((await guest.get('api/puzzles')).text).not.toContain('Grandma');
});

test("the owner's lists are closed to visitors, even with a link", async () => {
  const { friend, owner, link } = await siteWithSecret();
  for (const path of ['api/comments', 'api/scores', `api/puzzles/${link}/all-scores`]) {
    expect((await friend.get(path)).status).toBe(403);
    expect((await owner.get(path)).body.items).toMatchObject([{ author: 'Grandma', link }]);
  }
});
