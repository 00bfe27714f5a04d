import { forgetGift, receivedCards } from '../../backend/disk/received.ts';
import { isReceived } from '../../backend/open-address.ts';
import { t } from '../../ui/language/messages.ts';
import './gallery.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PuzzleCard } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { storedCards } from '../../backend/disk/stored-cards.ts';
import { forget } from '../../backend/disk/stored-puzzles.ts';
import { useCurrent } from '../../ui/async.ts';
import { announce } from '../../ui/notices.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { PuzzleCards } from './PuzzleCards.tsx';

export interface Listing {
  search: string;
  page: number;
}

interface PuzzleBrowserProps {
  listing: Listing;
  onListing(listing: Listing): void;
  /** Without it, each card is a link. */
  onChoose?(address: string): void;
}

const MAX_SEARCH_LENGTH = 80;

/** The puzzles opened from this device, then the library's a page at a time, with a search field. */
export function PuzzleBrowser({ listing, onListing, onChoose }: PuzzleBrowserProps): VNode {
  const { search, page } = listing;
  const { value, failed } = useCurrent(
    () => backend.listPuzzles({ search: search.trim(), page }),
    [search, page],
  );
  const [removals, setRemovals] = useState(0);
  const { value: own } = useCurrent(() => ownCards(listing), [search, page, removals]);
  const list = useRef<HTMLDivElement>(null);

  async function remove(address: string): Promise<void> {
    await (isReceived(address) ? forgetGift(address) : forget(address));
    setRemovals((count) => count + 1);
    // The button that had the focus is about to go.
    list.current?.focus({ preventScroll: true });
    announce(t.gallery.removed);
  }

  return (
    <div class="stack">
      <label class="field puzzle-search">
        <span class="visually-hidden">{t.gallery.search}</span>
        <input
          type="search"
          placeholder={t.gallery.search}
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onInput={(event) => onListing({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      <div ref={list} class="stack puzzle-list" tabIndex={-1}>
        {own && own.length > 0 && (
          <>
            <h2>{t.gallery.fromDevice}</h2>
            <PuzzleCards cards={own} onChoose={onChoose} onRemove={remove} />
            {Boolean(value?.cards.length) && <h2>{t.gallery.inLibrary}</h2>}
          </>
        )}
        {value && <PuzzleCards cards={value.cards} onChoose={onChoose} />}
      </div>
      <p class="muted" role="status">
        {failed && t.gallery.cannotList}
        {value?.cards.length === 0 && own?.length === 0 && whyEmpty(listing)}
      </p>
      <Pager
        page={page}
        hasMore={value?.hasMore}
        isOrdered={Boolean(backend.launch.title) || backend.launch.isCalendar}
        onPage={(next) => onListing({ search, page: next })}
      />
    </div>
  );
}

/** For a calendar, which stands where the list would be. */
export function ReceivedGifts(): VNode | null {
  const { value } = useCurrent(() => receivedCards().then(playableHere), []);
  return value?.length ? <PuzzleCards cards={value} /> : null;
}

async function ownCards({ search, page }: Listing): Promise<PuzzleCard[]> {
  const gifts = page === 1 && !search ? await receivedCards() : [];
  return page === 1 ? playableHere([...gifts, ...(await storedCards(search))]) : [];
}

/** Gift files may share one browser's storage, and each plays only its own kinds. */
function playableHere(cards: PuzzleCard[]): PuzzleCard[] {
  return cards.filter(({ kind }) => backend.launch.kinds.includes(kind));
}

function whyEmpty({ search, page }: Listing): string {
  if (page > 1) return t.gallery.noMore;
  return search ? t.gallery.noMatch({ search }) : t.gallery.none;
}
