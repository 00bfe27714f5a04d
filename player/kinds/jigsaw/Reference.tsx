import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** The picture on the box, propped in a corner of the table. */
export function Reference({ url }: { url: string }): VNode {
  const [isLarge, setLarge] = useState(false);
  return (
    <button
      type="button"
      class="jigsaw-reference"
      aria-label="Enlarge the picture"
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      <img src={url} alt="" draggable={false} />
    </button>
  );
}
