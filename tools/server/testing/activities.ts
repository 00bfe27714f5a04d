import { expect } from 'vitest';
import { moving } from '../rooms/testing/activity.ts';
import { uploading } from '../uploads/testing/activity.ts';
import { addSlider, addWords, win } from './puzzles.ts';

/**
 * What visitors are doing when the server is killed. Each activity is given the library and fills it, and returns:
 * - `act(site, index)`, which does one thing and resolves once the server has acknowledged it;
 * - `verify(site, acknowledged)`, which gets what every such `act` resolved to, after a restart.
 *
 * `site` is `{ url, guest, owner, linkOf }`. An `act` that the kill cuts short just rejects.
 */
export const ACTIVITIES = { commenting, moving, scoring, uploading };

function commenting(library) {
  addWords(library, 'talk');
  const textOf = (index) => `${index} ${'word '.repeat(300)}end`;
  let link = '';
  return {
    async act({ guest, linkOf }, index) {
      link ||= await linkOf('talk');
      const { status, body } = await guest.post(`api/puzzles/${link}/comments`, {
        author: String(index),
        text: textOf(index),
      });
      expect(status).toBe(201);
      return body;
    },
    async verify({ guest }, acknowledged) {
      const comments = await readFeed(guest, `api/puzzles/${link}/comments`);
      expect(comments).toEqual(expect.arrayContaining(acknowledged));
      expect(new Set(comments.map(({ author }) => author)).size).toBe(comments.length);
      for (const { author, text } of comments) expect(text).toBe(textOf(author));
    },
  };
}

async function scoring(library) {
  const puzzle = await addSlider(library, 'race');
  let link = '';
  return {
    async act({ guest, linkOf }, index) {
      link ||= await linkOf('race');
      const { status, body } = await win(guest, link, puzzle, String(index), { pace: index + 1 });
      expect(status).toBe(200);
      return Number(body.entryId);
    },
    async verify({ owner }, acknowledged) {
      const scores = await readFeed(owner, `api/puzzles/${link}/all-scores`);
      expect(scores.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
      expect(new Set(scores.map(({ author }) => author)).size).toBe(scores.length);
      for (const { author, score } of scores)
        expect(score.milliseconds).toBe(score.value * (Number(author) + 1));
    },
  };
}

async function readFeed(who, path, before) {
  const { items, hasMore } = (await who.get(before ? `${path}?before=${before}` : path)).body;
  return hasMore ? [...items, ...(await readFeed(who, path, items.at(-1).id))] : items;
}
