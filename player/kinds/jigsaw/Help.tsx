import type { VNode } from 'preact';

export function Help(): VNode {
  return (
    <>
      <p>
        Drag a piece next to its neighbour and the two click together. Join them all, anywhere on the table.
      </p>
      <ul>
        <li>
          Drag the table to move it. Scroll or pinch to zoom. <strong>Fit</strong> shows every piece again.
        </li>
        <li>
          With rotation, click or tap a piece to turn it. A right click turns the one that you are dragging.
        </li>
        <li>
          To move several, hold <kbd>Shift</kbd> or switch on <strong>Select</strong>, then click pieces or
          drag a box around them.
        </li>
        <li>
          <strong>Edges</strong> hides the loose inner pieces. <strong>Tidy</strong> lays out the loose
          pieces, or just the selected ones, and <strong>Undo</strong> puts them back. <strong>Table</strong>{' '}
          changes the colour and shows a faint guide.
        </li>
      </ul>
      <h3>With the keyboard, on the table</h3>
      <ul>
        <li>
          <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, and a screen reader says its colour and sides.{' '}
          <kbd>Enter</kbd> picks it up.
        </li>
        <li>
          <kbd>Arrows</kbd> carry it, further with <kbd>Shift</kbd>. <kbd>N</kbd> takes it to the next place
          where its shape might fit. <kbd>Enter</kbd> puts it down and <kbd>Esc</kbd> puts it back.
        </li>
        <li>
          <kbd>R</kbd> turns, <kbd>S</kbd> selects, <kbd>T</kbd> tidies and <kbd>U</kbd> undoes that.{' '}
          <kbd>E</kbd>, <kbd>P</kbd> and <kbd>G</kbd> switch edges, picture and guide.
        </li>
        <li>
          <kbd>+</kbd> and <kbd>-</kbd> zoom, <kbd>F</kbd> fits, and with empty hands <kbd>Shift</kbd> +{' '}
          <kbd>Arrows</kbd> move the table.
        </li>
      </ul>
    </>
  );
}
