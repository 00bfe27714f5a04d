import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { startOf } from '../../../schema/api/doors.ts';
import { properties } from '../../../schema/api/requests.schema.json';
import type { Listing } from '../../../schema/api/site.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { backendPart } from '../../backend/connect.ts';
import { currentGame } from '../../game/current-game.ts';
import { markUnfinished } from '../../game/saves.ts';
import { translateName } from '../../kinds/registry.ts';
import { useCurrent } from '../../ui/async.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { formatDate, t } from '../../ui/language/messages.ts';
import { Pager } from '../../ui/Pager.tsx';
import { hrefOf } from '../../ui/route.ts';
import { DeleteButton, Switch } from './controls.tsx';

/** The puzzles that this visitor may list and delete: their own or, for the owner, all. */
export function ManagedPuzzles({ empty }: { empty: string }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [listing, setListing] = useState({ search: '', page: 1 });
  const { search, page } = listing;
  const { value, failed } = useCurrent(() => backendPart('site').managedPuzzles(listing), [listing]);
  // The last puzzle of the last page has gone.
  useEffect(() => {
    if (value?.cards.length === 0 && !value.hasMore && page > 1) setListing({ search, page: page - 1 });
  }, [value]);

  // The button that had the focus is about to go.
  const keepFocus = (): void => list.current?.focus({ preventScroll: true });

  return (
    <div class="stack post-list" ref={list} tabIndex={-1}>
      <label class="field">
        <span class="visually-hidden">{t.site.search}</span>
        <input
          type="search"
          placeholder={t.site.search}
          maxLength={properties.pageQuery.properties.search.maxLength}
          value={search}
          onInput={(event) => setListing({ search: event.currentTarget.value, page: 1 })}
        />
      </label>
      {!value && !failed && <p class="muted">{t.site.searching}</p>}
      {failed && <p class="muted">{t.site.cannotList}</p>}
      {value?.cards.length === 0 && page === 1 && (
        <p class="muted">{search ? t.site.noMatch({ search }) : empty}</p>
      )}
      <ul class="site-list">
        {value?.cards.map((card) => (
          <li key={card.address} class="managed-puzzle">
            <Cover url={card.thumbnailUrl} isMystery={card.isMystery} />
            <p>
              <a href={hrefOf('play', card.address)} dir="auto">
                {card.title}
              </a>
              <small class="muted">
                {translateName(factsOf(card.kind).label)} · {translateName(card.shape)}
                {card.opens &&
                  ` · ${t.site.opensOn({ day: formatDate(startOf(card.opens), { dateStyle: 'long' }) })}`}
              </small>
            </p>
            <PuzzleControls
              inList
              address={card.address}
              title={card.title}
              listing={card}
              onDeleted={keepFocus}
            />
          </li>
        ))}
      </ul>
      <Pager page={page} hasMore={value?.hasMore} onPage={(next) => setListing({ search, page: next })} />
    </div>
  );
}

interface PuzzleControlsProps {
  address: string;
  title: string;
  listing: Listing;
  /** In a list, labels are short to the eye and name the puzzle to a screen reader. */
  inList?: boolean;
  onDeleted(): void;
}

/** What a puzzle's maker, and the owner, may do with it. */
export function PuzzleControls({ address, title, listing, inList, onDeleted }: PuzzleControlsProps): VNode {
  const site = backendPart('site');

  function forget(): void {
    const current = currentGame.peek();
    onDeleted();
    if (current?.opened.address !== address) return;
    markUnfinished(current.opened, false);
    currentGame.value = undefined;
  }

  return (
    <div class="row puzzle-controls">
      {listing.mayList ? (
        <Switch answer={listing} isOn={listing.listed} save={(isOn) => site.setListed(address, isOn)}>
          {inList ? (
            <>
              {t.site.listed} <span class="visually-hidden">({title})</span>
            </>
          ) : (
            t.site.listIt
          )}
        </Switch>
      ) : (
        <small class="muted">{t.site.unlistedByOwner}</small>
      )}
      {inList && (
        <a
          class="button quiet square"
          href={hrefOf('edit', address)}
          aria-label={t.site.editTitled({ title })}
        >
          <Icon name="pencil" />
        </a>
      )}
      <DeleteButton
        remove={() => site.removePuzzle(address)}
        name={inList ? t.site.deleteTitled({ title }) : t.site.deletePuzzle}
        showsName={!inList}
        question={t.site.askDeleteTitled({ title })}
        warning={t.site.deleteWarning}
        onDeleted={forget}
      />
    </div>
  );
}
