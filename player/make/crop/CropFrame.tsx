import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import {
  type Corner,
  followGesture,
  type Gesture,
  largestSide,
  moveSquare,
  type Point,
  resizeSquare,
  type Size,
  type Square,
} from './square.ts';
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
  picture: Size;
  square: Square;
  onChange(square: Square): void;
  /** Drawn inside the square. */
  children: ComponentChildren;
}

/** A square to move and size, over a parent that shows the whole picture. */
export function CropFrame({ picture, square, onChange, children }: CropFrameProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture>(null);
  // Input can come faster than drawing, and each event must start from the one before.
  const latest = useRef(square);
  latest.current = square;
  const hint = useId();

  function change(next: Square): void {
    latest.current = next;
    onChange(next);
  }

  function track({ pointerId, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = (area.current as HTMLElement).getBoundingClientRect();
    const scale = picture.width / width;
    pointers.set(pointerId, { x: (clientX - left) * scale, y: (clientY - top) * scale });
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const target = event.target as HTMLElement;
    target.setPointerCapture(event.pointerId);
    track(event);
    const corner = CORNERS[target.dataset.corner ?? ''];
    gesture.current = { square: latest.current, from: [...pointers.values()], corner };
  }

  function drag(event: PointerEvent): void {
    if (!gesture.current || !pointers.has(event.pointerId)) return;
    track(event);
    change(followGesture(gesture.current, [...pointers.values()], picture));
  }

  function release({ pointerId }: PointerEvent): void {
    if (pointers.delete(pointerId))
      gesture.current = { square: latest.current, from: [...pointers.values()] };
  }

  function nudge(event: KeyboardEvent): void {
    const steps = KEYS[event.key];
    if (!steps || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [x, y, growth] = steps.map((count) => count * KEY_STEP * largestSide(picture)) as typeof steps;
    const resized = resizeSquare(latest.current, latest.current.side + growth * 2, picture);
    change(moveSquare(resized, { x, y }, picture));
    announce(describe(latest.current, picture));
  }

  const place = {
    left: `${(100 * square.left) / picture.width}%`,
    top: `${(100 * square.top) / picture.height}%`,
    width: `${(100 * square.side) / picture.width}%`,
    height: `${(100 * square.side) / picture.height}%`,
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
        aria-label="Crop"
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
        Arrow keys move the square. Plus and minus change its size.
      </span>
    </div>
  );
}

function describe({ left, top, side }: Square, picture: Size): string {
  const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  return `${percent(left, picture.width)} from the left, ${percent(top, picture.height)} from the top, size ${percent(side, largestSide(picture))}`;
}
