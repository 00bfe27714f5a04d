import type { VNode } from 'preact';
import type { Puzzle } from '../../schema/puz/puzzle.ts';

/** What the puzzle's maker wrote for whoever finishes it, if anything. */
export function PuzzleMessage({ puzzle: { message, author } }: { puzzle: Puzzle }): VNode | null {
  if (!message) return null;
  return (
    <blockquote class="puzzle-message">
      <p dir="auto">{message}</p>
      {author && (
        <p class="muted">
          — <bdi>{author}</bdi>
        </p>
      )}
    </blockquote>
  );
}
