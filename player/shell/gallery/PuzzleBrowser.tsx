import './gallery.css';
import type { VNode } from 'preact';
import { describeScore } from '../../../schema/game/score.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Cover } from '../../ui/PuzzleSummary.tsx';
import { hrefOf } from '../../ui/route.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { unfinished } from '../game/saves.ts';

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

interface PuzzleCardsProps {
  cards: readonly PuzzleCard[];
  onChoose?(address: string): void;
}

export function PuzzleCards({ cards, onChoose }: PuzzleCardsProps): VNode {
  return (
    <ul class="puzzle-cards">
      {cards.map((card) => (
        <li key={card.address}>
          {onChoose ? (
            <button type="button" class="card puzzle-card" onClick={() => onChoose(card.address)}>
              <CardFace card={card} />
            </button>
          ) : (
            <a class="card puzzle-card" href={hrefOf('play', card.address)}>
              <CardFace card={card} />
              {card.best && (
                <small class="puzzle-best">
                  <Icon name="trophy" /> <bdi>{card.best.player}</bdi>: {describeScore(card.best.score)}
                  <span class="muted"> ({card.best.division})</span>
                </small>
              )}
              {unfinished.value.includes(card.address) && <span class="puzzle-badge">In progress</span>}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

function CardFace({ card }: { card: PuzzleCard }): VNode {
  return (
    <>
      <Cover url={card.thumbnailUrl} />
      <strong dir="auto">{card.title}</strong>
      <small class="muted">
        {factsOf(card.kind).label} · {card.shape}
      </small>
    </>
  );
}
