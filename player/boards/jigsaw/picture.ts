import type { JigsawPuzzle } from '../../../schema/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors/player-error.ts';
import type { Size } from '../../rules/jigsaw/geometry.ts';
import { fittedForBrowsers } from '../../rules/jigsaw/picture-size.ts';

const SMALLEST_COPY = 256;

/** The picture at its own size, upright. */
export interface Picture extends Size {
  /** On white, each half as wide as the last: shrinking by more than half in one step would shimmer. */
  copies: HTMLCanvasElement[];
}

let latest: { id: string; picture: Promise<Picture> } | undefined;

/** Only the latest picture is kept, since a large one takes tens of megabytes. */
export function loadPicture(opened: OpenedPuzzle<JigsawPuzzle>): Promise<Picture> {
  if (latest?.id !== opened.id) latest = { id: opened.id, picture: decode(opened) };
  return latest.picture;
}

async function decode({ puzzle, imageUrl }: OpenedPuzzle<JigsawPuzzle>): Promise<Picture> {
  const image = new Image();
  image.src = imageUrl(puzzle.image);
  await image.decode().catch(() => {
    latest = undefined;
    const message = `The picture ${puzzle.image} could not be loaded. Reload the page, or make the puzzle again.`;
    throw new PlayerError(message, puzzle.image);
  });
  const size = { width: image.naturalWidth, height: image.naturalHeight };
  let copy = resized(image, fittedForBrowsers(size));
  const copies = [copy];
  while (Math.max(copy.width, copy.height) > SMALLEST_COPY) {
    copy = resized(copy, { width: Math.ceil(copy.width / 2), height: Math.ceil(copy.height / 2) });
    copies.push(copy);
  }
  return { ...size, copies };
}

export function resized(source: CanvasImageSource, { width, height }: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** The smallest copy that is sharp when drawn `width` pixels wide. */
export function copyFor({ copies }: Picture, width: number): HTMLCanvasElement {
  return copies.findLast((copy) => copy.width >= width) ?? (copies[0] as HTMLCanvasElement);
}
