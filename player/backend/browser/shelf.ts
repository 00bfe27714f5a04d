// Where an export's puzzles lie: a gift holds them in its page, and a static site has a file for each.
import { type ReadonlySignal, signal } from '@preact/signals';
import { cardFor } from '../../../schema/api/card.ts';
import { searchTextIn } from '../../../schema/api/matching.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Catalogue, CatalogueEntry } from '../../../schema/pack/catalogue.ts';
import type { SiteCard, SiteCatalogue, SitePuzzle, Slot } from '../../../schema/pack/site-files.ts';
import { PlayerError, report } from '../../errors.ts';
import { route } from '../../ui/route.ts';
import type { OpenedPuzzle } from '../backend.ts';

export interface Shelf {
  /** Takes an index of the catalogue's `puzzles`. */
  open(index: number): Promise<OpenedPuzzle>;
  /** In the catalogue's order. */
  cards(): Promise<SiteCard[]>;
  isReadyOffline?: ReadonlySignal<boolean>;
}

export function siteCardOf(opened: OpenedPuzzle): SiteCard {
  const { address, id, puzzle, imageUrl } = opened;
  return { id, card: cardFor(address, puzzle, imageUrl), searchText: searchTextIn(opened) };
}

export function giftShelf({ puzzles, pictures }: Catalogue): Shelf {
  function open({ address, id, puzzle, images }: CatalogueEntry): OpenedPuzzle {
    return { address, id, puzzle, fromDisk: false, imageUrl: (path) => pictures[images[path] ?? -1] ?? '' };
  }
  return {
    async open(index): Promise<OpenedPuzzle> {
      const entry = puzzles[index] as CatalogueEntry;
      // A gift passes through mail programs and many hands. A site is as its export checked and wrote it.
      const { validatePuzzle } = await import('../../../schema/generated/puzzle.js');
      if (!validatePuzzle(entry.puzzle as unknown))
        throw new PlayerError(coded('damagedCopy'), entry.address);
      return open(entry);
    },
    cards: async () => puzzles.map(open).map(siteCardOf),
  };
}

export function siteShelf(catalogue: SiteCatalogue): Shelf {
  const isReadyOffline = signal(false);
  const copy = startCopy(catalogue, (isReady) => {
    isReadyOffline.value = isReady;
  });
  const read = new Map<string, unknown>();
  addEventListener('error', explainMissingPicture, true);

  async function readJson<Value>(url: string): Promise<Value> {
    if (!read.has(url)) {
      const answer = await fetch(url).catch(() => undefined);
      const value = answer?.ok && (await answer.json().catch(() => undefined));
      if (!value) throw new PlayerError(coded('notOnDevice'), url, { isTemporary: true });
      read.set(url, value);
    }
    return read.get(url) as Value;
  }

  return {
    async open(index): Promise<OpenedPuzzle> {
      const slot = catalogue.puzzles[index] as Slot;
      const { id, puzzle, images } = await readJson<SitePuzzle>(slot.file);
      void copy.then((made) => made?.add(slot));
      return { address: slot.address, id, puzzle, fromDisk: false, imageUrl: (path) => images[path] ?? '' };
    },
    cards: () => readJson(catalogue.cards),
    isReadyOffline,
  };
}

/** Without HTTPS there is no service worker. A board in someone else's page fetches its own puzzle and no more. */
async function startCopy(
  catalogue: SiteCatalogue,
  onChange: (isReady: boolean) => void,
): Promise<{ add(slot: Slot): void } | undefined> {
  if (!navigator.serviceWorker || parent !== window || route.peek().page === 'embed') return undefined;
  // The copy waits its turn behind the first screen.
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  return import('./offline-copy.ts').then(
    ({ keepOfflineCopy }) => keepOfflineCopy(catalogue, onChange),
    () => undefined,
  );
}

/** With no offline copy, a tab that is older than the export asks for pictures that have gone. */
function explainMissingPicture({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  // Offline, a large site's gallery lacks the pictures of the puzzles that were never opened.
  if (!navigator.onLine && target.loading === 'lazy') return;
  report(new PlayerError(coded('pictureMissingOffline'), target.src));
}
