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
import { PlayerError } from '../../errors.ts';
import type { Backend, Download, Editable, Editing, FinishedGame, Placing, Rooms } from '../backend.ts';
import type { CommentFeed, Feed, Site } from '../site.ts';
import { fetchFile, ping, reportLoss, request, send, toOpened } from './request.ts';
import { saveChange, uploads } from './uploads.ts';

/** @needs server */

/** The longest cause or location that the server takes in a report. */
const REPORT_LENGTH = 4000;
/** A browser finishes sending this much for a page that has closed. */
const KEEPALIVE_BYTES = 64_000;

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

    downloads: ({ address, fromDisk }) => (fromDisk ? [] : downloadsAt(puzzleUrl(address))),

    huntAt: async (address) => (await import('./hunt.ts')).serverHunt(address, isOwner.peek()),

    // A longer hunt is for `export`.
    huntDownloads: (course) => (course.steps.length > MAX_STEPS ? [] : downloadsAt('api/hunts', course)),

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

function downloadsAt(url: string, json?: object): Download[] {
  const at = (format: Download['format'], file: string): Download => ({
    format,
    build: async () => fetchFile(`${url}/${file}`, json),
  });
  return [at('gift', 'gift.html'), at('zip', 'pack.zip'), at('scorm', 'scorm.zip')];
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
    async recordGame({ address, ...json }): Promise<void> {
      const url = `${puzzleUrl(address)}/games`;
      const keepalive = document.hidden && new Blob([JSON.stringify(json)]).size < KEEPALIVE_BYTES;
      // A network's sign-in page answers 200 to anything.
      if ((await send(url, { json, keepalive })).status === 204) return;
      throw new PlayerError(coded('strangeAnswer'), url, { isTemporary: true });
    },
    classGames: () => request('api/games'),
    forgetPlayer: (player) => send('api/games', { method: 'DELETE', query: { player } }),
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
