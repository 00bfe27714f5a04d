/** @needs server */

import { signal } from '@preact/signals';
import type { SettingsAnswer } from '../../../schema/api/edits.ts';
import type {
  DivisionScores,
  LaunchAnswer,
  LeaderboardsAnswer,
  PlacingAnswer,
} from '../../../schema/api/responses.ts';
import type { NewRoomAnswer } from '../../../schema/api/rooms.ts';
import { puzzleUrl } from '../../../schema/api/urls.ts';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import type { Backend, Download, Editable, Editing, FinishedGame, Placing, Rooms } from '../backend.ts';
import { fetchFile } from './downloads.ts';
import { reportLoss, request, send, toOpened } from './request.ts';
import { findRoom } from './room.ts';
import { createSite } from './site.ts';
import { saveChange, uploads } from './uploads.ts';

/** The longest cause or location that the server takes in a report. */
const REPORT_LENGTH = 4000;

const editing: Editing = {
  async settings(address): Promise<Editable | undefined> {
    const { options } = await request<SettingsAnswer>(`${puzzleUrl(address)}/settings`);
    return options && { options };
  },
  save: saveChange,
  remove: (address) => send(puzzleUrl(address), { method: 'DELETE' }),
};

const rooms: Rooms = {
  create: async ({ address }, table) =>
    (await request<NewRoomAnswer>(`${puzzleUrl(address)}/rooms`, { json: { table } })).id,
  find: findRoom,
};

export async function createHttpBackend(): Promise<Backend> {
  const { isOwner: owns, features, ...launch } = await request<LaunchAnswer>('api/launch');
  // Always true under `play`. On a site it changes when the owner signs in or out.
  const isOwner = signal(owns);
  return {
    launch: { ...launch, gift: false, kinds: KINDS },
    hasServer: true,
    making: features.includes('make') ? uploads : undefined,
    editing: features.includes('make') ? editing : undefined,
    rooms: features.includes('rooms') ? rooms : undefined,
    site: features.includes('site') ? createSite(isOwner) : undefined,

    listPuzzles: ({ search, page }) => request('api/puzzles', { query: { search, page: String(page) } }),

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

function download(format: Download['format'], path: string): Download {
  return { format, build: async () => fetchFile(path) };
}
