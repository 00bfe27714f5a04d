import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Kind, titleOf } from '../../../schema/puz/puzzle.ts';
import type { FrameProps } from '../../kinds/board.ts';
import { kinds } from '../../kinds/registry.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Thumbnail } from '../GameFrame.tsx';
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
        <button
          type="button"
          class="button quiet"
          aria-label={t.casual.howToPlay}
          onClick={() => setHelp(true)}
        >
          <Icon name="help" />
          <span class="on-wide">{t.casual.howToPlay}</span>
        </button>
      </div>
      <div class="game-board">{children}</div>
      <section class="card game-status" aria-label={t.shell.statusBar}>
        {!wide && <Thumbnail opened={opened} picture={picture} />}
        <dl>{status}</dl>
        <div class="game-actions">{actions}</div>
      </section>
      {hasHelp && (
        <Dialog wide title={t.casual.howToPlay} onClose={() => setHelp(false)}>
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
      <p>{t.casual.saved}</p>
    </div>
  );
}
