// A tap does only what the finger meant: whatever has just appeared under it ignores that tap, and the second of a
// double tap. Controls that stay as they are can be tapped as quickly as anyone likes.

const DOUBLE_TAP_MS = 500;
/** How far apart the two presses of a double tap may land, in pixels. */
const REACH = { mouse: 4, finger: 32 };

const CONTROLS = 'button, a, label, input, select, textarea, summary';

interface Press {
  pointerType: string;
  x: number;
  y: number;
  control: Element | null;
  label: string | null | undefined;
  /** When it was released. */
  endedAt?: number;
}

/** A board that takes its own input counts as one control, whatever moves on it. */
function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest('[role=application]') ?? target.closest(CONTROLS) ?? target.closest('dialog, main');
}

function labelOf(control: Element | null): Press['label'] {
  return control?.matches('button, a') ? control.textContent : undefined;
}

function isGone({ x, y, control }: Press): boolean {
  return controlOf(document.elementFromPoint(x, y)) !== control;
}

/** Whether `next` is the second of a double tap, and meets something else than the first did. */
function fallsThrough(first: Press, next: Press, time: number): boolean {
  const reach = next.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
  const isDouble =
    next.pointerType === first.pointerType &&
    time - (first.endedAt ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP_MS &&
    Math.hypot(next.x - first.x, next.y - first.y) <= reach;
  return isDouble && (next.control === first.control ? next.label !== first.label : isGone(first));
}

export function guardTaps(): void {
  /** The last press that counted. */
  let last: Press | undefined;
  let isStray = false;
  let isClickDue = false;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(event: PointerEvent): void {
    const { pointerType, clientX: x, clientY: y, timeStamp } = event;
    const control = controlOf(event.target);
    const press = { pointerType, x, y, control, label: labelOf(control) };
    isClickDue = true;
    isStray = last !== undefined && fallsThrough(last, press, timeStamp);
    if (isStray) swallow(event);
    else last = press;
  }

  function onUp(event: PointerEvent): void {
    if (isStray) swallow(event);
    else if (last) last.endedAt = event.timeStamp;
  }

  function onClick(event: MouseEvent): void {
    // A click without a count came from a keyboard or a screen reader, and a label passes its click on.
    if (!last || !isClickDue || event.detail === 0) return;
    isClickDue = false;
    if (last.pointerType === 'mouse') {
      // The system knows best what a double click is.
      if (isStray && event.detail > 1) swallow(event);
    } else if (isStray || (controlOf(event.target) !== last.control && isGone(last))) {
      // A finger's click goes to whatever is there once its release has been handled.
      swallow(event);
    }
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('click', onClick, true);
}
