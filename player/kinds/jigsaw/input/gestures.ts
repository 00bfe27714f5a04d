import { clamp } from '../../../../schema/game/clamp.ts';
import { boxAround, minus, type Point, plus } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { boxToScreen, fromScreen } from '../table/camera.ts';
import type { Controls } from '../table/controls.ts';
import type { Hand } from '../table/hand.ts';
import type { Table } from '../table/table.ts';
import type { TrayPlace } from '../table/trays.ts';

/** What one pointer does from press to release. Points are on the screen. */
export interface Gesture {
  /** Called once the pointer has gone further than a tap would. */
  move(to: Point): void;
  tap(): void;
  finish(): void;
  /** Ends it as if it had never begun. */
  cancel(): void;
}

/** A piece carried this close to the side of the screen pans the table. */
const PAN_ZONE = 20;
const PAN_PIXELS_A_FRAME = 14;
/** A piece on its way to or from a tray only passes through that zone. */
const PAN_DELAY_MS = 300;

export function panning({ viewport, selection }: Table, start: Point): Gesture {
  let last = start;
  return {
    move(to): void {
      viewport.pan(minus(to, last));
      last = to;
    },
    tap(): void {
      if (selection.value.length > 0) selection.value = [];
    },
    finish(): void {},
    cancel(): void {},
  };
}

export function selecting(table: Table, hand: Hand, start: Point): Gesture {
  const { viewport, marquee } = table;
  const corner = fromScreen(viewport.camera.value, start);
  function cancel(): void {
    marquee.value = undefined;
  }
  return {
    move(to): void {
      marquee.value = boxAround([corner, fromScreen(viewport.camera.value, to)]);
    },
    tap: panning(table, start).tap,
    finish(): void {
      if (marquee.value) hand.selectWithin(marquee.value);
      cancel();
    },
    cancel,
  };
}

interface Press {
  piece: number;
  /** Where the table was pressed. A piece from a tray is held by its middle. */
  at?: Point;
  /** Whether a tap selects the piece, instead of turning it. */
  selects: boolean;
  /** A finger may be the first of a pinch, so its piece waits until it moves. */
  liftsAtOnce: boolean;
}

/** `host` is the table's element. */
export function dragging(
  controls: Controls,
  host: HTMLElement,
  { piece, at, selects, liftsAtOnce }: Press,
): Gesture {
  const { table, hand, trayHand } = controls;
  const { viewport, trays } = table;
  const grip = at ? minus(poseOf(table.state, piece), fromScreen(viewport.camera.value, at)) : { x: 0, y: 0 };
  const contents = table.contents();
  let pointer = at ?? { x: 0, y: 0 };
  let inZoneSince: number | undefined;
  let hasLifted = false;
  let request: number | undefined;

  function lift(): void {
    if (!hasLifted) hand.pickUp(piece);
    hasLifted = true;
  }

  function follow(): void {
    hand.moveTo(plus(fromScreen(viewport.camera.value, pointer), grip));
    const { width, height } = viewport.size.value;
    const { left, top, right, bottom } = boxToScreen(viewport.camera.value, contents);
    const by = { x: edgePush(pointer.x, width, left, right), y: edgePush(pointer.y, height, top, bottom) };
    const isInZone = table.hold.value && trays.target.value === undefined && (by.x !== 0 || by.y !== 0);
    inZoneSince = isInZone ? (inZoneSince ?? performance.now()) : undefined;
    if (inZoneSince === undefined) return;
    const waits = trays.all.value.length > 0 && performance.now() - inZoneSince < PAN_DELAY_MS;
    request ??= requestAnimationFrame(() => {
      request = undefined;
      if (!waits) viewport.pan(by);
      follow();
    });
  }

  /** Anywhere below the table counts as the open tray, so that a piece is never left out of sight behind it. */
  function trayPlace(): TrayPlace | undefined {
    if (trays.all.value.length === 0 || pointer.y < viewport.size.value.height) return undefined;
    const { x, y } = plus(host.getBoundingClientRect(), pointer);
    const { tray = trays.open.value, piece: before } =
      document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-tray], [data-piece]')?.dataset ?? {};
    return { tray: Number(tray), before: before === undefined ? undefined : Number(before) };
  }

  function end(): void {
    trays.target.value = undefined;
    if (request !== undefined) cancelAnimationFrame(request);
  }

  if (liftsAtOnce && !selects) lift();
  return {
    move(to): void {
      pointer = to;
      lift();
      trays.target.value = table.hold.value && trayPlace()?.tray;
      follow();
    },
    tap(): void {
      if (selects) hand.toggle(piece);
      else if (!hasLifted || table.hold.value) hand.turnHeldOr(piece, 1);
      hand.drop();
    },
    finish(): void {
      end();
      trayHand.drop(trayPlace());
    },
    cancel(): void {
      end();
      hand.putBack();
    },
  };
}

/** How far to pan on one axis, and only towards pieces that are out of sight. */
function edgePush(pointer: number, length: number, contentsStart: number, contentsEnd: number): number {
  const push = (depth: number): number => Math.round(PAN_PIXELS_A_FRAME * clamp(depth / PAN_ZONE, 0, 1));
  if (pointer < PAN_ZONE && contentsStart < 0) return push(PAN_ZONE - pointer);
  return contentsEnd > length ? -push(pointer - length + PAN_ZONE) : 0;
}
