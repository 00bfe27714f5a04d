import { Calendar, TODAY } from '../../../schema/api/calendar.ts';
import { parcelCard } from '../../../schema/api/card.ts';
import { publicPartOf } from '../../../schema/api/collection.ts';
import { type Door, doorAt, whyClosed } from '../../../schema/api/doors.ts';
import { cleanName, pathKey, searchTerms, stemOf } from '../../../schema/api/matching.ts';
import type { CalendarAnswer } from '../../../schema/api/responses.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Catalogue } from '../../../schema/pack/catalogue.ts';
import type { SiteCard, SiteCatalogue } from '../../../schema/pack/site-files.ts';
import { PlayerError } from '../../errors.ts';
import type { Backend, Hunt, OpenedPuzzle, PuzzleCard, PuzzlePage } from '../backend.ts';
import { MADE_PREFIX } from '../backend.ts';
import { logError, readErrorLog } from './error-log.ts';
import { readBest, readLeaderboards, recordScore } from './leaderboards.ts';
import { loadMade, makerParts } from './maker-parts.ts';

import { giftShelf, siteCardOf, siteShelf } from './shelf.ts';

const PAGE_SIZE = 24;

/** The backend of an export: puzzles come from the page's catalogue, and all else stays in the browser. */
export function createBrowserBackend(json: string): Backend {
  const catalogue = parseCatalogue(json);
  const { gift, kinds, assets, landsOnGift, makerUrl } = catalogue;
  const shelf = 'cards' in catalogue ? siteShelf(catalogue) : giftShelf(catalogue);
  const slots = catalogue.puzzles.map(({ address, opens, step }, index) => ({ address, opens, step, index }));
  const steps = slots.filter(({ step }) => step !== undefined).map(({ address }) => address);
  const calendar = new Calendar(slots);
  const days = new Map(slots.map(({ address, opens }) => [address, opens]));
  /** By this device's clock, which its owner can set: an export keeps a surprise, not a secret. */
  const doorOf = (address: string): Door | undefined => doorAt(Date.now(), days.get(address));
  const landing =
    catalogue.maker || (doorOf(catalogue.landing) && !catalogue.sequence) ? undefined : catalogue.landing;

  const huntAt = async (): Promise<Hunt> => (await import('./hunt.ts')).exportedHunt(catalogue, shelf);

  /** That a search finds a door or a step would say what is behind it. One card stands for all of a hunt. */
  function isListed(address: string, isSearch: boolean): boolean {
    return isSearch ? !doorOf(address) && !steps.includes(address) : steps.indexOf(address) < 1;
  }

  async function withBest({ id, card }: SiteCard): Promise<PuzzleCard> {
    if (card.address === steps[0])
      return parcelCard(card.address, card.kind, catalogue.title ?? '', steps.length);
    return { ...card, best: await readBest(id) };
  }

  async function readAsset(name: string): Promise<Uint8Array> {
    const url = assets[name];
    const response = url ? await fetch(url).catch(() => undefined) : undefined;
    if (!response?.ok) {
      throw new PlayerError(coded('fileMissing', { file: name }), name, { isTemporary: true });
    }
    return new Uint8Array(await response.arrayBuffer());
  }

  async function openPuzzle(typed: string): Promise<OpenedPuzzle> {
    if (catalogue.maker && typed.startsWith(MADE_PREFIX)) return (await loadMade()).openMade(typed);
    const key = pathKey(stemOf(cleanName(typed)));
    const slot =
      slots.find(({ address }) => address === typed) ??
      slots.find(({ address }) => pathKey(address) === key) ??
      (key === TODAY ? calendar.todaysMember(Date.now()) : undefined);
    if (!slot) throw new PlayerError(coded('noPuzzleCalled', { name: typed }), typed);
    if (slot.step !== undefined) return (await huntAt()).open(slot.address);
    const door = doorOf(slot.address);
    if (door) throw new PlayerError(whyClosed(door), typed);
    const day = slot.opens ? calendar.dayOf(slot.opens, Date.now()) : undefined;
    return { ...(await shelf.open(slot.index)), day };
  }

  return {
    launch: {
      ...publicPartOf(catalogue),
      landing,
      landsOnGift,
      makerUrl,
      isCalendar: calendar.isShownFor(catalogue),
      gift,
      kinds,
    },
    hasServer: false,
    async listPuzzles({ search, page }): Promise<PuzzlePage> {
      const made = catalogue.maker ? await (await loadMade()).listMade() : [];
      const terms = searchTerms(search);
      const found = [...made.map(siteCardOf), ...(await shelf.cards())]
        .filter(({ searchText }) => terms.every((term) => searchText.includes(term)))
        .filter(({ card }) => isListed(card.address, search !== ''));
      const end = page * PAGE_SIZE;
      const cards = await Promise.all(
        found.slice(end - PAGE_SIZE, end).map((one) => doorOf(one.card.address) ?? withBest(one)),
      );
      return { cards, hasMore: found.length > end };
    },
    async readCalendar(month): Promise<CalendarAnswer> {
      const cards = await shelf.cards();
      return calendar.month(Date.now(), month, async ({ index }) => cards[index]?.card);
    },
    openPuzzle,
    readAsset,
    leaderboards: readLeaderboards,
    submitScore: async (finished) => recordScore(finished, readAsset),
    downloads: () => [],
    huntAt,
    held: 'cards' in catalogue ? undefined : catalogue.puzzles,
    ...makerParts(catalogue, openPuzzle),
    logError,
    readErrorLog,
    isReadyOffline: shelf.isReadyOffline,
  };
}

function parseCatalogue(json: string): Catalogue | SiteCatalogue {
  try {
    const catalogue = JSON.parse(json);
    if (catalogue.version === 1) return catalogue;
  } catch {
    // Text that was cut short gets the same message as any other that cannot be used.
  }
  throw new PlayerError(coded('damagedCopy'), 'catalogue');
}
