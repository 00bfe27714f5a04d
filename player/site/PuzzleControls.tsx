import type { VNode } from 'preact';
import type { Listing } from '../../schema/api/site.ts';
import { backendPart } from '../backend/connect.ts';
import { currentGame } from '../shell/game/current-game.ts';
import { markUnfinished } from '../shell/game/saves.ts';
import { Icon } from '../ui/Icon.tsx';
import { hrefOf } from '../ui/route.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { Switch } from './Switch.tsx';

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
              Listed <span class="visually-hidden">({title})</span>
            </>
          ) : (
            'List it on the front page'
          )}
        </Switch>
      ) : (
        <small class="muted">The owner has unlisted this puzzle.</small>
      )}
      {inList && (
        <a class="button quiet square" href={hrefOf('edit', address)} aria-label={`Edit “${title}”`}>
          <Icon name="pencil" />
        </a>
      )}
      <DeleteButton
        remove={() => site.removePuzzle(address)}
        name={inList ? `Delete “${title}”` : 'Delete puzzle'}
        showsName={!inList}
        question={`Delete “${title}”?`}
        warning="Its link stops working, and its scores and comments go with it."
        onDeleted={forget}
      />
    </div>
  );
}
