import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';

export function Help(): VNode {
  return (
    <>
      <p>Slide the tiles back into the picture before you run out of moves.</p>
      <ul>
        <li>
          Click or tap a tile beside the blank to slide it. A swipe or an arrow key slides a tile that way:{' '}
          <kbd>←</kbd> moves the tile on the right of the blank to the left.
        </li>
        <li>
          With a screen reader, each cell is a button that names its tile. Tile 1 belongs top left, and the
          rest follow row by row. <kbd>Tab</kbd> goes to the tiles that can move.
        </li>
        <li>
          <strong>Par</strong> is the fewest moves that win. Every deal of a level has the same par, and each
          level has its own leaderboard: fewest moves first, then time.
        </li>
        <li>
          <strong>Numbers</strong> shows where each tile belongs, and costs nothing.
        </li>
        <li>
          <strong>Hint</strong> marks the tile to move next. <strong>Reset</strong> shows the solved picture;
          slide a tile out and back to finish. A game with either is not ranked, nor is a retry or a
          challenge. In those, <strong>Undo</strong> or <kbd>U</kbd> takes a move back.
        </li>
        {!backend.launch.gift && (
          <li>
            <strong>Speed</strong>, under New game, is a race on a full shuffle. A click slides a whole row or
            column, the clock starts with your first move, and <kbd>Space</kbd> deals again. An average leaves
            out its best and worst time. A deal that you start and give up counts as DNF: did not finish.
          </li>
        )}
      </ul>
      <p>
        Stuck? Finish the top row, then the left column, and never touch them again. The last two tiles of a
        row go in together: put the second to last in the corner and the last one below it, then slide both
        round.
      </p>
    </>
  );
}
