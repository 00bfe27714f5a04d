import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Kind, titleOf } from '../../../schema/puz/puzzle.ts';
import type { FrameProps } from '../../kinds/board.ts';
import { kinds } from '../../kinds/registry.ts';
import { Thumbnail } from '../../shell/game/GameFrame.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { MorePuzzles } from './MorePuzzles.tsx';

/** What stands around a gift's board until it is solved. */
export function GiftFrame({
  session: { opened },
  status,
  actions,
  wide,
  picture,
  children,
}: FrameProps): VNode {
  const [hasHelp, setHelp] = useState(false);
  return (
    <div class={wide ? 'gift-game wide' : 'gift-game'}>
      <div class="game-title">
        <h1 dir="auto">{titleOf(opened.puzzle)}</h1>
        <MorePuzzles />
        <button type="button" class="button quiet" aria-label="How to play" onClick={() => setHelp(true)}>
          <Icon name="help" />
          <span class="on-wide">How to play</span>
        </button>
      </div>
      <div class="game-board">{children}</div>
      <section class="card game-status" aria-label="Status bar">
        {!wide && <Thumbnail opened={opened} picture={picture} />}
        <dl>{status}</dl>
        <div class="game-actions">{actions}</div>
      </section>
      {hasHelp && (
        <Dialog wide title="How to play" onClose={() => setHelp(false)}>
          <Rules kind={opened.puzzle.kind} />
        </Dialog>
      )}
    </div>
  );
}

function Rules({ kind }: { kind: Kind }): VNode {
  const { value: Help } = useLoaded(() => kinds[kind].loadHelp(), [kind]);
  return (
    <div class="stack">
      {Help && <Help />}
      <p>Every move is saved in this browser, so you can stop and come back.</p>
    </div>
  );
}
