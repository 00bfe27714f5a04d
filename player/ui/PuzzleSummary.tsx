import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { isMystery, titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { t } from './language/messages.ts';
import { translate } from './language/translate.ts';

/** A mystery has none. */
export function thumbnailUrl(opened: OpenedPuzzle): string | undefined {
  if (isMystery(opened.puzzle)) return undefined;
  const path = factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  return path && opened.imageUrl(path);
}

/** A puzzle's picture. A mystery gets a wrapped parcel, and any other that has none the skin's letter tiles. */
export function Cover({ url, isMystery }: { url: string | undefined; isMystery?: boolean }): VNode {
  if (isMystery) return <span class="cover wrapped" role="img" aria-label={t.shell.mysteryPicture} />;
  return url ? <img class="cover" src={url} alt="" loading="lazy" /> : <span class="cover letters" />;
}

export function PuzzleSummary({ opened }: { opened: OpenedPuzzle }): VNode {
  const { puzzle } = opened;
  const facts = factsOf(puzzle.kind);
  return (
    <div class="puzzle-summary">
      <Cover url={thumbnailUrl(opened)} isMystery={isMystery(puzzle)} />
      <div>
        <strong>{titleOf(puzzle)}</strong>
        <p class="muted">
          {translate(facts.label)} · {translate(facts.shape(puzzle))}
        </p>
        {puzzle.author && <p class="muted">{t.shell.byAuthor({ author: puzzle.author })}</p>}
      </div>
    </div>
  );
}
