import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_STEPS } from '../../../schema/api/hunt.ts';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { catalogueOf } from '../../commands/export/testing/library.ts';
import { build } from '../../manifest/build.ts';
import { project } from '../../manifest/testing/project.ts';
import { CACHING } from '../http/guards.ts';
import { startHome, startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';

const MANIFEST = `title: Birthday hunt
message: In the shed!
sequence: true
listed: true
defaults: { grid: 2 }
puzzles:
  - { source: photos/a.png, name: one, title: Oak, message: Look under the oak. }
  - { source: photos/b2.png, name: two, title: Pony, answer: Acorn }
  - { source: photos/a.png, name: three, title: Shed }
`;

async function hunt(manifest = MANIFEST) {
  const here = await project(manifest);
  await build(here.manifest);
  return here;
}

async function solve(who, address, { moves = 99 } = {}) {
  const { puzzle } = (await who.open(address)).body;
  const game = wonGame(puzzle, { limit: null });
  return who.post(`api/hunts/${address}/solution`, { game: { ...game, moves: game.moves.slice(0, moves) } });
}

async function answersAbout(who, address) {
  const paths = [
    'images/Images/two/two_thumbnail.webp',
    'thumbnail',
    'gift.html',
    'pack.zip',
    'leaderboards',
    'comments',
  ];
  const answers = [
    await who.open(address),
    await who.open('two'),
    await who.get(`api/open?name=${address}&preview=true`),
  ];
  for (const path of paths) answers.push(await who.get(`api/puzzles/${address}/${path}`));
  answers.push(await who.post('api/hunts/gift.html', { steps: [{ address }] }));
  answers.push(await who.get(`api/hunts/${address}/course`));
  return answers;
}

test('a site gives nothing of a step, by any route, before its turn and its answer', async () => {
  const { guest, linkOf, url } = await startSite((await hunt()).library);
  const [one, two, three] = [await linkOf('Oak'), await linkOf('Pony'), await linkOf('Shed')];
  const cards = async (query = '') => (await guest.get(`api/puzzles${query}`)).body.cards;
  expect(await cards()).toEqual([
    { address: one, kind: 'slider', title: 'Birthday hunt', shape: '', isMystery: true, count: 3 },
  ]);
  expect(await cards('?search=pony')).toEqual([]);
  expect(new Set((await answersAbout(guest, two)).map(({ status }) => status))).toEqual(new Set([403]));
  for (const path of [`p/${two}.html`, 'api/launch', `api/hunts/${two}`])
    expect((await guest.get(path)).text).not.toMatch(/Pony|shed|under the oak|thumbnail/i);

  expect((await guest.post(`api/hunts/${one}/answer`, { answer: 'acorn' })).body.solved).toBe(0);
  expect((await guest.post(`api/hunts/${three}/solution`, { game: {} })).body.code).toBe('stepShut');
  expect((await solve(guest, one, { moves: 1 })).body.code).toBe('notSolution');
  expect((await solve(guest, one)).body).toEqual({
    title: 'Birthday hunt',
    count: 3,
    solved: 1,
    steps: [
      { address: one, title: 'Oak', message: 'Look under the oak.' },
      { address: two, waitsFor: 'answer' },
    ],
  });
  await guest.post(`api/hunts/${one}/answer`, { answer: 'conker' });
  expect((await guest.open(two)).status).toBe(403);
  await guest.post(`api/hunts/${one}/answer`, { answer: ' ÁCORN ' });
  expect((await guest.open('two')).body.step).toBe(1);
  const picture = await guest.get(`api/puzzles/${two}/thumbnail`);
  expect([picture.status, picture.headers['cache-control']]).toEqual([200, CACHING.private]);
  expect((await visitor(url).open(two)).status).toBe(403);

  expect((await solve(guest, two)).body.message).toBeUndefined();
  expect((await solve(guest, three)).body).toMatchObject({ solved: 3, message: 'In the shed!' });
  expect((await solve(guest, one)).body.solved).toBe(3);
  expect((await guest.delete(`api/hunts/${one}`)).body.solved).toBe(0);
  expect((await guest.open(two)).status).toBe(403);
});

test('progress that was changed in the browser counts for nothing', async () => {
  const { guest, linkOf, url } = await startSite((await hunt()).library);
  const one = await linkOf('Oak');
  const [cookie] = (await solve(guest, one)).headers['set-cookie'][0].split(';');
  const further = Buffer.from('{"address":"puzzles/three.puz","isSolved":true}').toString('base64url');
  const solvedWith = async (cookie) => (await visitor(url, { cookie }).get(`api/hunts/${one}`)).body.solved;
  expect([await solvedWith(cookie), await solvedWith(cookie.replace(/=[^.]+/, `=${further}`))]).toEqual([
    1, 0,
  ]);
});

test('under play the hunt holds too, but its sender can preview a step before its day, and send it all', async () => {
  const { library } = await hunt(MANIFEST.replace('title: Shed', 'title: Shed, opens: 2999-01-01'));
  const home = await startHome(library);
  expect((await home.get('api/launch')).body.landing).toBe('one');
  expect((await home.get('api/puzzles')).body.cards).toHaveLength(1);
  expect([(await home.open('three')).status, (await home.open('Pony')).status]).toEqual([403, 404]);
  expect((await home.get('api/open?name=three&preview=true')).body.step).toBe(2);

  const { body: course } = await home.get('api/hunts/one/course');
  const { text, headers } = await home.post('api/hunts/gift.html', course);
  expect(headers['content-disposition']).toMatch(/birthday-hunt\.html/i);
  expect(text).not.toMatch(/acorn/i);
  expect(catalogueOf(text)).toMatchObject({
    sequence: true,
    message: 'In the shed!',
    landing: 'one',
    puzzles: [{ step: 0 }, { step: 1, answer: course.steps[1].answer }, { step: 2, opens: '2999-01-01' }],
  });

  const { body: asked } = await (await startHome(library, `${library}/puzzles/three.puz`)).open('three');
  expect([asked.puzzle.title, asked.step]).toEqual(['Shed', undefined]);
});

test('a hunt with too many steps or pictures is refused before it is packed', async () => {
  const { library, path } = await hunt();
  const home = await startHome(library);
  const pack = (length) => home.post('api/hunts/pack.zip', { steps: Array(length).fill({ address: 'one' }) });
  expect((await pack(MAX_STEPS + 1)).status).toBe(400);
  // Readers ignore what follows the end of a picture.
  truncateSync(path((await home.open('one')).body.puzzle.thumbnail), 4e6);
  expect((await pack(MAX_STEPS)).body.code).toBe('giftTooLarge');
});
