import { cardFor } from '../../../schema/api/card.ts';
import { publicPartOf } from '../../../schema/api/collection.ts';
import { type Door, doorAt, whyClosed } from '../../../schema/api/doors.ts';
import { cleanName, matcherFor, pathKey, stemOf } from '../../../schema/api/matching.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Catalogue, CatalogueEntry } from '../../../schema/pack/catalogue.ts';
import { PlayerError } from '../../ui/errors.ts';
import type { Backend, OpenedPuzzle, PuzzleCard, PuzzlePage } from '../backend.ts';
import { MADE_PREFIX } from './addresses.ts';
import { logError, readErrorLog } from './error-log.ts';
import { readBest, readLeaderboards, recordScore } from './leaderboards.ts';
import { loadMade, makerParts } from './maker-parts.ts';
import { keepOfflineCopy } from './offline-copy.ts';

const PAGE_SIZE = 24;

/** The backend of an export: puzzles come from the page's catalogue, and all else stays in the browser. */
export function createBrowserBackend(json: string): Backend {
  const catalogue = parseCatalogue(json);
  const { gift, kinds, puzzles, pictures, assets } = catalogue;
  const days = new Map(puzzles.map(({ address, opens }) => [address, opens]));
  /** By this device's clock, which its owner can set: an export keeps a surprise, not a secret. */
  const doorOf = (address: string): Door | undefined => doorAt(Date.now(), days.get(address));
  const landing = doorOf(catalogue.landing) ? undefined : catalogue.landing;

  function open({ address, id, puzzle, images }: CatalogueEntry): OpenedPuzzle {
    return { address, id, puzzle, fromDisk: false, imageUrl: (path) => pictures[images[path] ?? -1] ?? '' };
  }

  async function cardOf({ address, id, puzzle, imageUrl }: OpenedPuzzle): Promise<PuzzleCard> {
    return { ...cardFor(address, puzzle, imageUrl), best: await readBest(id) };
  }

  async function readAsset(name: string): Promise<Uint8Array> {
    const url = assets[name];
    const response = url ? await fetch(url).catch(() => undefined) : undefined;
    if (!response?.ok) {
      throw new PlayerError(coded('fileMissing', { file: name }), name, { isTemporary: true });
    }
    return new Uint8Array(await response.arrayBuffer());
  }

  return {
    launch: { ...publicPartOf(catalogue), landing: catalogue.maker ? undefined : landing, gift, kinds },
    hasServer: false,
    async listPuzzles({ search, page }): Promise<PuzzlePage> {
      const made = catalogue.maker ? await (await loadMade()).listMade() : [];
      const found = [...made, ...puzzles.map(open)]
        .filter(matcherFor(search))
        .filter(({ address }) => !search || !doorOf(address));
      const end = page * PAGE_SIZE;
      const cards = await Promise.all(
        found.slice(end - PAGE_SIZE, end).map((opened) => doorOf(opened.address) ?? cardOf(opened)),
      );
      return { cards, hasMore: found.length > end };
    },
    async openPuzzle(typed): Promise<OpenedPuzzle> {
      if (catalogue.maker && typed.startsWith(MADE_PREFIX)) return (await loadMade()).openMade(typed);
      const key = pathKey(stemOf(cleanName(typed)));
      const entry =
        puzzles.find(({ address }) => address === typed) ??
        puzzles.find(({ address }) => pathKey(address) === key);
      if (!entry) throw new PlayerError(coded('noPuzzleCalled', { name: typed }), typed);
      const door = doorOf(entry.address);
      if (door) throw new PlayerError(whyClosed(door), typed);
      // A gift passes through mail programs and many hands. A site's page is as its export checked and wrote it.
      if (gift && !(await import('../../../schema/generated/puzzle.js')).validatePuzzle(entry.puzzle)) {
        throw damaged(typed);
      }
      return open(entry);
    },
    readAsset,
    leaderboards: readLeaderboards,
    submitScore: async (finished) => recordScore(finished, readAsset),
    downloads: () => [],
    ...makerParts(catalogue),
    logError,
    readErrorLog,
    isReadyOffline: gift ? undefined : keepOfflineCopy(),
  };
}

function parseCatalogue(json: string): Catalogue {
  try {
    const catalogue: Catalogue = JSON.parse(json);
    if (catalogue.version === 1) return catalogue;
  } catch {
    // Text that was cut short gets the same message as any other that cannot be used.
  }
  throw damaged('catalogue');
}

function damaged(location: string): PlayerError {
  return new PlayerError(coded('damagedCopy'), location);
}
