import { type Signal, signal } from '@preact/signals';
import type {
  LaunchAnswer,
  LeaderboardAnswer,
  PlacingAnswer,
  Problem,
  PuzzleAnswer,
} from '../../../schema/api/responses.ts';
import { imageUrl, puzzleUrl } from '../../../schema/api/urls.ts';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';
import type { Backend, OpenedPuzzle, Placing, ScoreEntry } from '../backend.ts';
import { alreadyLogged, request, send } from './request.ts';

/** The longest cause or location that the server takes in a report. */
const REPORT_LENGTH = 4000;

/** Always true under `play`. On a site it changes when the owner's link is opened. */
export const isOwner: Signal<boolean> = signal(false);

export async function createHttpBackend(): Promise<Backend> {
  const { isOwner: owns, ...launch } = await request<LaunchAnswer>('api/launch');
  isOwner.value = owns;
  return {
    launch: { ...launch, gift: false, kinds: KINDS },

    listPuzzles: ({ search, page }) => request('api/puzzles', { query: { search, page: String(page) } }),

    async openPuzzle(name): Promise<OpenedPuzzle> {
      const opened = await request<PuzzleAnswer>('api/open', { query: { name } });
      return { ...opened, fromDisk: false, imageUrl: (path) => imageUrl(opened.address, path) };
    },

    readAsset: async (name) => new Uint8Array(await (await send(`data/${name}`)).arrayBuffer()),

    async leaderboard(opened, division): Promise<ScoreEntry[]> {
      const query = { division, kind: opened.puzzle.kind };
      return showLoss(await request<LeaderboardAnswer>(scoresUrl(opened), { query })).leaderboard;
    },

    async submitScore(opened, player, game): Promise<Placing> {
      const json = { player, game, ...(opened.fromDisk ? { puzzle: opened.puzzle } : { id: opened.id }) };
      return showLoss(await request<PlacingAnswer>(scoresUrl(opened), { json }));
    },

    downloads: ({ address, fromDisk }) =>
      fromDisk
        ? []
        : [
            { label: 'Gift file (.html)', url: `${puzzleUrl(address)}/gift.html` },
            { label: 'Puzzle pack (.zip)', url: `${puzzleUrl(address)}/pack.zip` },
          ],

    async logError({ cause, location }): Promise<void> {
      if (alreadyLogged.delete(cause)) return;
      const json = { cause: cause.slice(0, REPORT_LENGTH), location: location.slice(0, REPORT_LENGTH) };
      await send('api/errors', { json });
    },

    get readErrorLog(): Backend['readErrorLog'] {
      return isOwner.value ? async () => (await send('api/errors')).text() : undefined;
    },
  };
}

function scoresUrl({ fromDisk, id, address }: OpenedPuzzle): string {
  return `${fromDisk ? `api/disk-puzzles/${id}` : puzzleUrl(address)}/scores`;
}

/** Reports the loss of the server's database, which some answers carry. */
export function showLoss<Answer extends { loss?: Problem }>(answer: Answer): Answer {
  if (answer.loss) {
    alreadyLogged.add(answer.loss.cause);
    report(new PlayerError(answer.loss.cause, answer.loss.location));
  }
  return answer;
}
