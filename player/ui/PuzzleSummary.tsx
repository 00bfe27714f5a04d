import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';

export function thumbnailUrl(opened: OpenedPuzzle): string | undefined {
  const path = factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  return path && opened.imageUrl(path);
}

/** A puzzle's picture; one that has none gets the skin's letter tiles. */
export function Cover({ url }: { url: string | undefined }): VNode {
  return url ? <img class="cover" src={url} alt="" loading="lazy" /> : <span class="cover letters" />;
}

export function PuzzleSummary({ opened }: { opened: OpenedPuzzle }): VNode {
  const { puzzle } = opened;
  const facts = factsOf(puzzle.kind);
  return (
    <div class="puzzle-summary">
      <Cover url={thumbnailUrl(opened)} />
      <div>
        <strong>{titleOf(puzzle)}</strong>
        <p class="muted">
          {facts.label} · {facts.shape(puzzle)}
        </p>
        {puzzle.author && <p class="muted">By {puzzle.author}</p>}
      </div>
    </div>
  );
}
