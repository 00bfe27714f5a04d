import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { properties } from '../../schema/api/requests.schema.json';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { backendPart } from '../backend/connect.ts';
import { Pager } from '../ui/Pager.tsx';
import { Cover } from '../ui/PuzzleSummary.tsx';
import { hrefOf } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { PuzzleControls } from './PuzzleControls.tsx';

/** The puzzles that this visitor may list and delete: their own or, for the owner, all. */
export function ManagedPuzzles({ empty }: { empty: string }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [listing, setListing] = useState({ search: '', page: 1 });
  const { search, page } = listing;
  const { value, failed } = useLoaded(() => backendPart('site').managedPuzzles(listing), [listing]);

  function reload(): void {
    setListing({ ...listing });
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div class="stack post-list" ref={list} tabIndex={-1}>
      <label class="field">
        <span class="visually-hidden">Search these puzzles</span>
        <input
          type="search"
          placeholder="Search these puzzles"
          maxLength={properties.pageQuery.properties.search.maxLength}
          value={search}
          onInput={(event) => setListing({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      {!value && !failed && <p class="muted">Looking through the puzzles…</p>}
      {value?.cards.length === 0 && <p class="muted">{search ? `No puzzle matches “${search}”.` : empty}</p>}
      <ul class="site-list">
        {value?.cards.map(({ address, title, kind, shape, thumbnailUrl, listed }) => (
          <li key={address} class="managed-puzzle">
            <Cover url={thumbnailUrl} />
            <p>
              <a href={hrefOf('play', address)} dir="auto">
                {title}
              </a>
              <small class="muted">
                {factsOf(kind).label} · {shape}
              </small>
            </p>
            <PuzzleControls inList address={address} title={title} listed={listed} onDeleted={reload} />
          </li>
        ))}
      </ul>
      <Pager page={page} hasMore={value?.hasMore} onPage={(next) => setListing({ search, page: next })} />
    </div>
  );
}
