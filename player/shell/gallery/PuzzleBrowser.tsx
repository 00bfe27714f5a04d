import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { Pager } from '../../ui/Pager.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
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

/** The library's puzzles, a page at a time, with a search field. */
export function PuzzleBrowser({ listing: { search, page }, onListing, onChoose }: PuzzleBrowserProps): VNode {
  const { value, failed } = useLoaded(
    () => backend.listPuzzles({ search: search.trim(), page }),
    [search, page],
  );
  return (
    <div class="stack">
      <label class="field puzzle-search">
        <span class="visually-hidden">Search the puzzles</span>
        <input
          type="search"
          placeholder="Search the puzzles"
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onInput={(event) => onListing({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      {value && <PuzzleCards cards={value.cards} onChoose={onChoose} />}
      <p class="muted" role="status">
        {failed && 'The puzzles cannot be listed just now.'}
        {value?.cards.length === 0 &&
          (search ? `No puzzle matches “${search}”.` : 'There are no puzzles here yet.')}
      </p>
      <Pager page={page} hasMore={value?.hasMore} onPage={(next) => onListing({ search, page: next })} />
    </div>
  );
}
