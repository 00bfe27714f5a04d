import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import { MAX_STEPS } from '../../../schema/api/hunt.ts';
import type {
  DivisionScores,
  LaunchAnswer,
  LeaderboardsAnswer,
  PlacingAnswer,
} from '../../../schema/api/responses.ts';
import type { NewRoomAnswer } from '../../../schema/api/rooms.ts';
import type { Post, SiteAnswer } from '../../../schema/api/site.ts';
import type { SettingsAnswer } from '../../../schema/api/uploads.ts';
import { puzzleUrl } from '../../../schema/api/urls.ts';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../ui/errors.ts';
import type { Backend, Download, Editable, Editing, FinishedGame, Placing, Rooms } from '../backend.ts';
import type { CommentFeed, Feed, Site } from '../site.ts';
import { fetchFile, ping, reportLoss, request, send, toOpened } from './request.ts';
import { saveChange, uploads } from './uploads.ts';

/** @needs server */

/** The longest cause or location that the server takes in a report. */
const REPORT_LENGTH = 4000;

function createEditing(isSite: boolean): Editing {
  return {
    async settings(address): Promise<Editable | undefined> {
      const { options } = await request<SettingsAnswer>(`${puzzleUrl(address)}/settings`);
      return options && { options };
    },
    save: saveChange,
    async remove(address): ReturnType<Editing['remove']> {
      await send(puzzleUrl(address), { method: 'DELETE' });
      return isSite ? undefined : () => send(`${puzzleUrl(address)}/restore`, { method: 'POST' });
    },
  };
}

const rooms: Rooms = {
  create: async ({ address }, table) =>
    (await request<NewRoomAnswer>(`${puzzleUrl(address)}/rooms`, { json: { table } })).id,
  find: async (id) => (await import('./room.ts')).findRoom(id),
};

export async function createHttpBackend(): Promise<Backend> {
  const { isOwner: owns, features, ...launch } = await request<LaunchAnswer>('api/launch');
  // Always true under `play`. On a site it changes when the owner signs in or out.
  const isOwner = signal(owns);
  return {
    launch: { ...launch, gift: false, kinds: KINDS },
    hasServer: true,
    ping,
    making: features.includes('make') ? uploads : undefined,
    editing: features.includes('make') ? createEditing(features.includes('site')) : undefined,
    rooms: features.includes('rooms') ? rooms : undefined,
    site: features.includes('site') ? createSite(isOwner) : undefined,

    listPuzzles: ({ search, page }) => request('api/puzzles', { query: { search, page: String(page) } }),

    readCalendar: (month) => request('api/calendar', { query: month ? { month } : {} }),

    openPuzzle: async (name) => toOpened(await request('api/open', { query: { name } })),

    readAsset: async (name) => new Uint8Array(await (await send(`data/${name}`)).arrayBuffer()),

    async leaderboards(opened): Promise<DivisionScores[]> {
      const query = { kind: opened.puzzle.kind };
      return reportLoss(await request<LeaderboardsAnswer>(`${urlOf(opened)}/leaderboards`, { query }))
        .leaderboards;
    },

    async submitScore({ opened, player, game }): Promise<Placing> {
      const json = { player, game, ...(opened.fromDisk ? { puzzle: opened.puzzle } : { id: opened.id }) };
      return reportLoss(await request<PlacingAnswer>(`${urlOf(opened)}/scores`, { json }));
    },

    downloads: ({ address, fromDisk }) =>
      fromDisk
        ? []
        : [
            download('gift', `${puzzleUrl(address)}/gift.html`),
            download('zip', `${puzzleUrl(address)}/pack.zip`),
          ],

    huntAt: async (address) => (await import('./hunt.ts')).serverHunt(address, isOwner.peek()),

    // A longer hunt is for `export`.
    huntDownloads: (course) =>
      course.steps.length > MAX_STEPS
        ? []
        : [download('gift', 'api/hunts/gift.html', course), download('zip', 'api/hunts/pack.zip', course)],

    async logError({ cause, location, time }): Promise<void> {
      const json = { cause: cause.slice(0, REPORT_LENGTH), location: location.slice(0, REPORT_LENGTH), time };
      await send('api/errors', { json });
    },

    get readErrorLog(): Backend['readErrorLog'] {
      return isOwner.value ? async () => (await send('api/errors')).text() : undefined;
    },
  };
}

function urlOf({ fromDisk, id, address }: FinishedGame['opened']): string {
  return fromDisk ? `api/disk-puzzles/${id}` : puzzleUrl(address);
}

function download(format: Download['format'], path: string, json?: object): Download {
  return { format, build: async () => fetchFile(path, json) };
}

function createSite(isOwner: Signal<boolean>): Site {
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
    setOpenings: (json) => send('api/site', { method: 'PUT', json }),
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
