import type { VNode } from 'preact';

export function Help(): VNode {
  return (
    <>
      <p>
        Join touching tiles into words of three letters or more, using no tile twice. A wrong word costs
        nothing, and neither do <strong>New letters</strong>.
      </p>
      <ul>
        <li>
          <strong>Drag</strong> across the tiles and let go. Move back to undo a letter.
        </li>
        <li>
          <strong>Tap</strong> each tile, then the last one again.
        </li>
        <li>
          <strong>Type</strong> the word and press <kbd>Enter</kbd>. Or move with the arrow keys and choose
          with <kbd>Space</kbd>. <kbd>Esc</kbd> clears the word, then pauses. With a screen reader,{' '}
          <kbd>?</kbd> reads the score, the clock and the Search Word.
        </li>
      </ul>
      <p>
        Round yellow tiles begin a word. Green ones, with a tick and points above the board, are a word.
        Square red ones, with a cross, begin none.
      </p>
      <ul>
        <li>From the fourth letter on, each one multiplies the score: CAT is 5, STATION 25, RELATIONS 60.</li>
        <li>
          The <strong>Search Word</strong> is the best word on the board, and scores double. It shows from 15
          points.
        </li>
        <li>
          Every point adds a second to the clock. It starts at 30 points and speeds up at 100, 200, 300… At
          zero the game ends.
        </li>
      </ul>
      <p>An untimed puzzle has no clock, and ends when its own words are found.</p>
      <p class="muted">
        The English words are US and Canadian, from SCOWL, by Kevin Atkinson and others. The Spanish and
        French are from the Letterpress word lists.
      </p>
    </>
  );
}
