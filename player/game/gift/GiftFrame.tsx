import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import type { FrameProps, Tool } from '../../kinds/board.ts';
import { kinds } from '../../kinds/registry.ts';
import { useLoaded } from '../../ui/async.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/language/messages.ts';
import { Stage, Thumbnail } from '../Stage.tsx';

/** What stands around a gift's board until it is solved. `leave` leads to the rest of the gift. */
export function GiftFrame({ leave, ...props }: FrameProps & { leave?: Tool }): VNode {
  const {
    session: { opened },
    wide,
    picture,
  } = props;
  const [hasHelp, setHelp] = useState(false);
  const help: Tool = { icon: 'help', label: t.casual.howToPlay, onClick: () => setHelp(true) };
  return (
    <>
      <Stage
        {...props}
        commands={leave ? [help, leave] : [help]}
        side={!wide && <Thumbnail opened={opened} picture={picture} />}
      />
      {hasHelp && (
        <Dialog wide title={t.casual.howToPlay} onClose={() => setHelp(false)}>
          <Rules kind={opened.puzzle.kind} />
        </Dialog>
      )}
    </>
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
