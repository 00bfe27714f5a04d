import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { times } from '../../../../schema/kinds/jigsaw/grid.ts';
import { openDialogs } from '../../../ui/Dialog.tsx';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { showsGuide } from '../preferences.ts';
import type { Controls } from '../table/controls.ts';
import type { Flag } from '../table/table.ts';
import { MOST_TRAYS } from '../table/trays.ts';
import { ZOOM_STEP } from '../table/viewport.ts';
import { KeyboardHand } from './keyboard-hand.ts';

const PAN_PIXELS = 80;

export const DIRECTIONS: Record<string, Point> = {
  arrowup: { x: 0, y: -1 },
  arrowright: { x: 1, y: 0 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
};

/** By key, as `keyOf` names it. */
export type Commands = Record<string, (shift: boolean) => void>;

/** Each digit sends to its tray the selection, or else the piece in hand, or else those marked. 0 is the table. */
export function digitCommands({ table, trayHand }: Controls, current: () => number | undefined): Commands {
  function pieces(): readonly number[] {
    const [piece, selection] = [table.hold.value?.pieces[0] ?? current(), table.selection.value];
    if (selection.length > 0 || piece === undefined) return table.chosen.value;
    return [piece];
  }
  const stows = times(MOST_TRAYS, (tray) => [tray + 1, () => trayHand.stow(pieces(), { tray })]);
  return { 0: () => trayHand.unstow(pieces()), ...Object.fromEntries(stows) };
}

/** Keys work while the focus is in the game's `frame`: on the table, which is `element`, or on a tool. Help.tsx lists them. */
export function listenToKeys(
  controls: Controls,
  element: HTMLElement,
  frame: HTMLElement,
  signal: AbortSignal,
): void {
  const { table, hand, sorter } = controls;
  const { viewport, hold, cursor, selection, marks } = table;
  const keyboard = new KeyboardHand(table, hand);

  const arrow = (direction: Point) => (shift: boolean) => {
    if (shift && !hold.value) viewport.pan({ x: -PAN_PIXELS * direction.x, y: -PAN_PIXELS * direction.y });
    else keyboard.go(direction, shift);
  };
  const toggle = (flag: Flag, describe: (isOn: boolean) => string) => () => {
    flag.value = !flag.value;
    announce(describe(flag.value));
  };
  const commands: Commands = {
    ...Object.fromEntries(Object.entries(DIRECTIONS).map(([key, way]) => [key, arrow(way)])),
    ...digitCommands(controls, () => cursor.value),
    n: (shift) => keyboard.next(shift ? -1 : 1),
    enter: () => keyboard.pickUpOrDrop(),
    ' ': () => keyboard.pickUpOrDrop(),
    r: (shift) => keyboard.turn(shift ? -1 : 1),
    s: () => cursor.value !== undefined && hand.toggle(cursor.value),
    escape(): void {
      announce(hold.value ? t.jigsaw.putBack : t.jigsaw.nothingSelected);
      if (hold.value) hand.putBack();
      else table.clearChosen();
    },
    '+': () => viewport.zoom(ZOOM_STEP),
    '=': () => viewport.zoom(ZOOM_STEP),
    '-': () => viewport.zoom(1 / ZOOM_STEP),
    f: () => viewport.fit(),
    t: () => sorter.tidy(),
    c: () => sorter.tidyByColour(),
    u: (shift) => (shift ? hand.redo() : hand.undo()),
    redo: () => hand.redo(),
    e: toggle(table.showsEdgesOnly, (isOn) => t.jigsaw.edgesSwitched({ isOn })),
    ...(!table.isMystery && {
      g: toggle(showsGuide, (isOn) => t.jigsaw.guideSwitched({ isOn })),
      p: toggle(table.showsReference, (isOn) => t.jigsaw.pictureSwitched({ isOn })),
    }),
  };

  function press(event: KeyboardEvent): void {
    const key = keyOf(event);
    const command = commands[key];
    if (!command || element.inert || openDialogs.peek() > 0) return;
    // These press a tool, and an Esc with nothing to cancel leaves Expand.
    if (event.target !== element && (key === 'enter' || key === ' ')) return;
    if (key === 'escape' && !hold.value && selection.value.length + marks.value.length === 0) return;
    event.preventDefault();
    element.focus({ preventScroll: true });
    command(event.shiftKey);
  }

  /** The browser's own guess, :focus-visible, would put the key hints over the pieces of a mouse player. */
  function noteInput(event: Event): void {
    const hasArrived = event instanceof KeyboardEvent && ['Tab', 'Enter'].includes(event.key);
    element.classList.toggle('by-keyboard', hasArrived || cursor.value !== undefined);
  }

  element.addEventListener('keyup', noteInput, { signal });
  element.addEventListener('pointerdown', noteInput, { signal });
  frame.addEventListener('keydown', press, { signal });
  element.addEventListener('blur', () => hand.putBack(), { signal });
}

/** The browser keeps its own shortcuts, but for the usual ones for undo and redo. */
export function keyOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const name = key.toLowerCase();
  if (!ctrlKey && !metaKey && !altKey) return name;
  if (altKey) return '';
  return name === 'z' ? 'u' : name === 'y' && ctrlKey ? 'redo' : '';
}

/**
 * After a click on a tool, or in a dialog, the keys belong to the table again. A keyboard user keeps their place,
 * unless that was a button that lies on the table only for a while.
 */
export function returnFocusTo(table: HTMLElement, frame: HTMLElement, signal: AbortSignal): void {
  let isByPointer = false;
  function giveBack(isDue: boolean): void {
    if (isDue && openDialogs.peek() === 0) table.focus({ preventScroll: true });
  }
  function noteInput({ type }: Event): void {
    isByPointer = type === 'pointerdown';
  }
  function click({ target }: Event): void {
    giveBack(isByPointer || (target as Element).closest('.jigsaw-chip') !== null);
  }
  addEventListener('pointerdown', noteInput, { signal, capture: true });
  addEventListener('keydown', noteInput, { signal, capture: true });
  // Before the button acts, so that a dialog that it opens hands the focus back to the table.
  frame.addEventListener('click', click, { signal, capture: true });
  signal.addEventListener(
    'abort',
    openDialogs.subscribe(() => giveBack(isByPointer)),
  );
}
