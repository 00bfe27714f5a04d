import type { VNode } from 'preact';
import { t } from './language/messages.ts';

/** A puzzle's picture. A mystery gets a wrapped parcel, and any other that has none the skin's letter tiles. */
export function Cover({ url, isMystery }: { url: string | undefined; isMystery?: boolean }): VNode {
  if (isMystery) return <span class="cover wrapped" role="img" aria-label={t.shell.mysteryPicture} />;
  return url ? <img class="cover" src={url} alt="" loading="lazy" /> : <span class="cover letters" />;
}
