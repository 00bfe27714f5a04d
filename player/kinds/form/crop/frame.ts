import { clamp } from '../../../../schema/game/clamp.ts';
import type { Rectangle, Square } from '../../../../schema/generated/options.js';
import type { Size } from '../../../../schema/images/sniff.ts';

export interface Point {
  x: number;
  y: number;
}

/** In pixels of the upright picture. */
export type Frame = Rectangle;

/** As shares of the picture, which mean the same for a small preview as for the original. */
export type Shares = Square | Rectangle;

/** The picture that a frame lies on, and whether the frame must stay square. */
export interface Bounds extends Size {
  isSquare: boolean;
}

/** The way that a corner points from the middle of its frame. */
export interface Corner {
  x: -1 | 1;
  y: -1 | 1;
}

/** The shortest side, as a share of the longest that it can be. Below this its handles would cover the frame. */
export const MIN_SHARE = 0.2;

export function largestFrame({ width, height, isSquare }: Bounds): Frame {
  if (!isSquare) return { left: 0, top: 0, width, height };
  const side = Math.min(width, height);
  return { left: (width - side) / 2, top: (height - side) / 2, width: side, height: side };
}

/** How large a frame is, as a share of the largest of its shape. */
export function zoomOf({ width, height }: Frame, bounds: Bounds): number {
  return Math.max(width / bounds.width, height / bounds.height);
}

export function moveFrame(frame: Frame, by: Point, bounds: Bounds): Frame {
  return {
    ...frame,
    left: clamp(frame.left + by.x, 0, bounds.width - frame.width),
    top: clamp(frame.top + by.y, 0, bounds.height - frame.height),
  };
}

/** Keeps the shape and the middle, and slides away from any edge that is in the way. */
export function scaleFrame(frame: Frame, wanted: number, bounds: Bounds): Frame {
  const largest = largestFrame(bounds);
  const least = MIN_SHARE * Math.max(largest.width / frame.width, largest.height / frame.height);
  const scale = Math.min(Math.max(wanted, least), 1 / zoomOf(frame, bounds));
  const size = {
    width: Math.min(frame.width * scale, largest.width),
    height: Math.min(frame.height * scale, largest.height),
  };
  const shift = { x: (frame.width - size.width) / 2, y: (frame.height - size.height) / 2 };
  return moveFrame({ ...frame, ...size }, shift, bounds);
}

/** Pulls one corner while the opposite one stays put. */
export function pullCorner(frame: Frame, corner: Corner, by: Point, bounds: Bounds): Frame {
  const [right, bottom] = [frame.left + frame.width, frame.top + frame.height];
  let room = {
    x: corner.x > 0 ? bounds.width - frame.left : right,
    y: corner.y > 0 ? bounds.height - frame.top : bottom,
  };
  let growth = { x: by.x * corner.x, y: by.y * corner.y };
  if (bounds.isSquare) {
    const both = (length: number): Point => ({ x: length, y: length });
    [room, growth] = [both(Math.min(room.x, room.y)), both((growth.x + growth.y) / 2)];
  }
  const largest = largestFrame(bounds);
  const width = clamp(frame.width + growth.x, largest.width * MIN_SHARE, room.x);
  const height = clamp(frame.height + growth.y, largest.height * MIN_SHARE, room.y);
  return {
    left: corner.x > 0 ? frame.left : right - width,
    top: corner.y > 0 ? frame.top : bottom - height,
    width,
    height,
  };
}

export function sharesOf({ left, top, width, height }: Frame, bounds: Bounds): Shares {
  const share = (part: number, whole: number): number => clamp(part / whole, 0, 1);
  const corner = { left: share(left, bounds.width), top: share(top, bounds.height) };
  return bounds.isSquare
    ? { ...corner, side: share(width, Math.min(bounds.width, bounds.height)) }
    : { ...corner, width: share(width, bounds.width), height: share(height, bounds.height) };
}

export function frameOf(shares: Shares, { width, height }: Size): Frame {
  const corner = { left: shares.left * width, top: shares.top * height };
  if (!('side' in shares)) return { ...corner, width: shares.width * width, height: shares.height * height };
  const side = shares.side * Math.min(width, height);
  return { ...corner, width: side, height: side };
}

/** Fingers or a mouse on the crop. Points are in pixels of the picture. */
export interface Gesture {
  /** The frame when the last pointer went down or up, so that a change of fingers never makes it jump. */
  frame: Frame;
  from: Point[];
  corner?: Corner;
}

/** One pointer moves the frame or pulls its corner; two move it and pinch it. */
export function followGesture({ frame, from, corner }: Gesture, to: Point[], bounds: Bounds): Frame {
  const [start, now] = [middleOf(from), middleOf(to)];
  const by = { x: now.x - start.x, y: now.y - start.y };
  if (from.length === 1) return corner ? pullCorner(frame, corner, by, bounds) : moveFrame(frame, by, bounds);
  return moveFrame(scaleFrame(frame, spreadOf(to) / spreadOf(from), bounds), by, bounds);
}

function middleOf(points: Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** Never zero, so that it can divide. */
function spreadOf(points: Point[]): number {
  const middle = middleOf(points);
  return Math.max(1, ...points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)));
}
