import type { VNode } from 'preact';
import type { Listing } from '../../../schema/api/site.ts';
import { backendPart } from '../../backend/connect.ts';
import { currentGame } from '../../game/current-game.ts';
import { markUnfinished } from '../../game/saves.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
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
