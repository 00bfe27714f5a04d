import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import {
  type Bounds,
  type Corner,
  type Frame,
  followGesture,
  type Gesture,
  moveFrame,
  type Point,
  pullCorner,
  scaleFrame,
  zoomOf,
} from './frame.ts';
import './crop.css';

const CORNERS: Record<string, Corner> = {
  'top left': { x: -1, y: -1 },
  'top right': { x: 1, y: -1 },
  'bottom left': { x: -1, y: 1 },
  'bottom right': { x: 1, y: 1 },
};

/** Each key's steps across, down and in size. */
const KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  '+': [0, 0, 1],
  '=': [0, 0, 1],
  '-': [0, 0, -1],
};

/** Of the picture's shorter side. */
const KEY_STEP = 0.025;

interface CropFrameProps {
  bounds: Bounds;
  frame: Frame;
  onChange(frame: Frame): void;
  /** Drawn inside the frame. */
  children: ComponentChildren;
}

/** A frame to move and size, over a parent that shows the whole picture. */
export function CropFrame({ bounds, frame, onChange, children }: CropFrameProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture>(null);
  // Input can come faster than drawing, and each event must start from the one before.
  const latest = useRef(frame);
  latest.current = frame;
  const hint = useId();

  function change(next: Frame): void {
    latest.current = next;
    onChange(next);
  }

  function track({ pointerId, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = (area.current as HTMLElement).getBoundingClientRect();
    const scale = bounds.width / width;
    pointers.set(pointerId, { x: (clientX - left) * scale, y: (clientY - top) * scale });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const target = event.target as HTMLElement;
    target.setPointerCapture(event.pointerId);
    track(event);
    const corner = CORNERS[target.dataset.corner ?? ''];
    gesture.current = { frame: latest.current, from: [...pointers.values()], corner };
  }

  function drag(event: PointerEvent): void {
    if (!gesture.current || !pointers.has(event.pointerId)) return;
    track(event);
    change(followGesture(gesture.current, [...pointers.values()], bounds));
  }

  function release({ pointerId }: PointerEvent): void {
    if (pointers.delete(pointerId)) gesture.current = { frame: latest.current, from: [...pointers.values()] };
  }

  function nudge(event: KeyboardEvent): void {
    const steps = KEYS[event.key];
    if (!steps || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [across, down, growth] = steps;
    const step = KEY_STEP * Math.min(bounds.width, bounds.height);
    const by = { x: across * step, y: down * step };
    const now = latest.current;
    if (growth !== 0) change(scaleFrame(now, 1 + (2 * growth * KEY_STEP) / zoomOf(now, bounds), bounds));
    else if (event.shiftKey && !bounds.isSquare) change(pullCorner(now, { x: 1, y: 1 }, by, bounds));
    else change(moveFrame(now, by, bounds));
    announce(describe(latest.current, bounds));
  }

  const place = {
    left: `${(100 * frame.left) / bounds.width}%`,
    top: `${(100 * frame.top) / bounds.height}%`,
    width: `${(100 * frame.width) / bounds.width}%`,
    height: `${(100 * frame.height) / bounds.height}%`,
  };
  return (
    <div ref={area} class="crop">
      <div class="crop-shade">
        <div style={place} />
      </div>
      <div
        class="crop-frame"
        style={place}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: no widget role moves in two directions.
        tabIndex={0}
        aria-label={t.make.crop}
        aria-describedby={hint}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={nudge}
      >
        {children}
        {Object.keys(CORNERS).map((corner) => (
          <span key={corner} class="crop-handle" data-corner={corner} />
        ))}
      </div>
      <span id={hint} hidden>
        {t.make.cropKeys}
        {!bounds.isSquare && ` ${t.make.shapeKeys}`}
      </span>
    </div>
  );
}

function describe(frame: Frame, bounds: Bounds): string {
  const percent = (share: number): number => Math.round(100 * share);
  const place = { left: percent(frame.left / bounds.width), top: percent(frame.top / bounds.height) };
  return bounds.isSquare
    ? t.make.squareAt({ ...place, size: percent(zoomOf(frame, bounds)) })
    : t.make.frameAt({
        ...place,
        width: percent(frame.width / bounds.width),
        height: percent(frame.height / bounds.height),
      });
}
