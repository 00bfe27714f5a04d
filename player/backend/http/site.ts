import type { Signal } from '@preact/signals';
import type { Post, SiteAnswer } from '../../../schema/api/site.ts';
import { puzzleUrl } from '../../../schema/api/urls.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../ui/errors.ts';
import type { CommentFeed, Feed, Site } from '../site.ts';
import { reportLoss, request, send } from './request.ts';

export function createSite(isOwner: Signal<boolean>): Site {
  return {
    isOwner,
    async signIn(secret): Promise<void> {
      await send('api/owner', { json: { secret } });
      isOwner.value = true;
    },
    async signOut(): Promise<void> {
      await send('api/owner', { method: 'DELETE' });
      isOwner.value = false;
    },
    status: async () => reportLoss(await request<SiteAnswer>('api/site')),
    setUploadsOpen: (uploadsOpen) => send('api/site', { method: 'PUT', json: { uploadsOpen } }),
    managedPuzzles: ({ search, page }) =>
      request('api/my-puzzles', { query: { search, page: String(page) } }),
    listing: (address) => request(`${puzzleUrl(address)}/listing`),
    setListed: (address, listed) =>
      send(`${puzzleUrl(address)}/listing`, { method: 'PUT', json: { listed } }),
    removePuzzle: (address) => send(puzzleUrl(address), { method: 'DELETE' }),
    comments: (address) => commentFeed(address ? `${puzzleUrl(address)}/comments` : 'api/comments'),
    scores: (address) => feed(address ? `${puzzleUrl(address)}/all-scores` : 'api/scores', 'api/scores'),
    scoresCsvUrl: 'api/scores.csv',
    feedback: commentFeed('api/feedback'),
  };
}

function feed<Item extends Post>(url: string, itemsUrl: string): Feed<Item> {
  return {
    read: (before) => request(url, { query: before && { before: String(before.id) } }),
    remove: ({ id }) => send(`${itemsUrl}/${id}`, { method: 'DELETE' }),
  };
}

function commentFeed(url: string): CommentFeed {
  return {
    ...feed(url, 'api/comments'),
    async post(json): Promise<void> {
      // A network's sign-in page answers 200 to anything.
      if ((await send(url, { json })).status === 201) return;
      throw new PlayerError(coded('strangeAnswer'), url);
    },
  };
}
