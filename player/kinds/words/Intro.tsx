import type { VNode } from 'preact';
import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';

/** What a newcomer needs to know, in the new-game dialog. */
export function Intro({ puzzle }: { puzzle: WordsPuzzle }): VNode {
  return (
    <ul>
      <li>Join touching letters into words: drag, tap or type.</li>
      <li>Longer words score far more, and every point adds a second.</li>
      <li>Take your time at first. The clock starts at 30 points.</li>
      {puzzle.words && <li>This puzzle has its own words, and one is always on the board.</li>}
      {puzzle.seed !== undefined && <li>Everyone starts with the same letters.</li>}
    </ul>
  );
}
