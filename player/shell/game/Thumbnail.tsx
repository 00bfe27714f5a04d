import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { thumbnailUrl } from './PuzzleSummary.tsx';

export function Thumbnail({
  opened,
  picture,
}: {
  opened: OpenedPuzzle;
  picture: ComponentChildren;
}): VNode | null {
  const [isEnlarged, setEnlarged] = useState(false);
  const url = thumbnailUrl(opened);
  if (!url) return null;
  return (
    <>
      <button
        type="button"
        class="thumbnail"
        aria-label="Enlarge the picture"
        onClick={() => setEnlarged(true)}
      >
        <img src={url} alt="" />
        <span>
          <Icon name="zoom-in" />
        </span>
      </button>
      {isEnlarged && (
        <Dialog wide title={titleOf(opened.puzzle)} onClose={() => setEnlarged(false)}>
          <div class="enlarged">{picture ?? <img src={url} alt="The finished puzzle" />}</div>
        </Dialog>
      )}
    </>
  );
}
