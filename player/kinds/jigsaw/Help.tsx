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
          tidies by colour, makes trays, changes the surface and shows a faint guide.
        </li>
        <li>
          Drag loose pieces onto a tray to set them aside, and up out of it to play them. On a phone they
          start in one: swipe along it to see more.
        </li>
        <li>
          Open <strong>Picture</strong> and choose a place in it to mark the loose pieces of that colour.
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
          <kbd>C</kbd> tidies by colour. <kbd>1</kbd> to <kbd>9</kbd> put a piece or the selection in that
          tray, and the next free number makes a new one. <kbd>Tab</kbd> goes to the tray, where{' '}
          <kbd>Enter</kbd> takes a piece out and <kbd>0</kbd> sends the selection to the table.
        </li>
        <li>
          <kbd>+</kbd> and <kbd>-</kbd> zoom, <kbd>F</kbd> fits, and with empty hands <kbd>Shift</kbd> +{' '}
          <kbd>Arrows</kbd> move the table.
        </li>
      </ul>
    </>
  );
}
