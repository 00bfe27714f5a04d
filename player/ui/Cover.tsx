import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { isMystery, pictureOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { t } from './language/messages.ts';

/** A mystery has none. */
export function thumbnailUrl(opened: OpenedPuzzle): string | undefined {
  if (isMystery(opened.puzzle)) return undefined;
  const path = pictureOf(opened.puzzle) ?? factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  return path && opened.imageUrl(path);
}

/** A puzzle's picture. A mystery gets a wrapped parcel, and any other that has none the skin's letter tiles. */
export function Cover({ url, isMystery }: { url: string | undefined; isMystery?: boolean }): VNode {
  if (isMystery) return <span class="cover wrapped" role="img" aria-label={t.shell.mysteryPicture} />;
  return url ? <img class="cover" src={url} alt="" loading="lazy" /> : <span class="cover letters" />;
}
