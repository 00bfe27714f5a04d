import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from './async.ts';
import { t } from './language/messages.ts';

/** Beyond this the squares are too fine for a tablet to read across a room. */
const LONGEST_URL = 1200;

/** A tap enlarges it, for a projector. */
export function QrCode({ url }: { url: string }): VNode {
  const [isLarge, setLarge] = useState(false);
  const fits = url.length <= LONGEST_URL;
  const { value: code } = useLoaded(
    async () => (fits ? (await import('uqr')).encode(url, { border: 3 }) : undefined),
    [url],
  );
  if (!fits) return <p class="muted">{t.share.tooLongForCode}</p>;
  const squares = code?.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <button
      type="button"
      class="qr-code"
      aria-label={t.share.enlargeCode}
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      {code && (
        <svg viewBox={`0 0 ${code.size} ${code.size}`} shape-rendering="crispEdges" aria-hidden="true">
          <path d={squares?.join('')} />
        </svg>
      )}
    </button>
  );
}
