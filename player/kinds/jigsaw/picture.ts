import type { Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { fittedForBrowsers } from '../../../schema/kinds/jigsaw/picture-size.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors/player-error.ts';

const SMALLEST_COPY = 256;

type Copy = ImageBitmap | HTMLCanvasElement;

/** The picture at its own size, upright. */
export interface Picture extends Size {
  /** The file, held in memory, so that showing it never needs the network again. */
  url: string;
  /** Opaque, and each half as wide as the last: shrinking by more than half in one step would shimmer. */
  copies: Copy[];
}

let latest: { id: string; picture: Promise<Picture>; loaded?: Picture } | undefined;

/** The picture if it is here already, as it is after a deal, so that the table need not wait a frame for it. */
export function pictureAtHand({ id }: OpenedPuzzle): Picture | undefined {
  return latest?.id === id ? latest.loaded : undefined;
}

/** Only the latest picture is kept, since a large one takes tens of megabytes. */
export function loadPicture({ id, puzzle, imageUrl }: OpenedPuzzle<JigsawPuzzle>): Promise<Picture> {
  if (latest?.id === id) return latest.picture;
  void latest?.picture.then(
    ({ url }) => URL.revokeObjectURL(url),
    () => {},
  );
  const keep = (loaded: Picture): Picture => {
    if (latest?.id === id) latest.loaded = loaded;
    return loaded;
  };
  const picture = decode(imageUrl(puzzle.image)).then(keep, () => {
    latest = undefined;
    const message = `The picture ${puzzle.image} could not be loaded. Reload the page, or make the puzzle again.`;
    throw new PlayerError(message, puzzle.image);
  });
  latest = { id, picture };
  return picture;
}

/** From bytes, off the main thread. Through an image element, the browser would keep two more decoded copies. */
async function decode(url: string): Promise<Picture> {
  const file = await (await fetch(url)).blob();
  const bitmap = await createImageBitmap(file);
  const size = { width: bitmap.width, height: bitmap.height };
  const fitted = fittedForBrowsers(size);
  const isUsable = file.type === 'image/jpeg' && fitted.width === size.width;
  let copy: Copy = isUsable ? bitmap : onWhite(bitmap, fitted);
  if (!isUsable) bitmap.close();

  const copies = [copy];
  while (Math.max(copy.width, copy.height) > SMALLEST_COPY) {
    copy = onWhite(copy, { width: Math.ceil(copy.width / 2), height: Math.ceil(copy.height / 2) });
    copies.push(copy);
  }
  return { ...size, copies, url: URL.createObjectURL(file) };
}

export function onWhite(source: Copy, { width, height }: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept off the graphics card, whose memory a phone takes back from a page in the background.
  const context = canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** The smallest copy that is sharp when drawn `width` pixels wide. */
export function copyFor({ copies }: Picture, width: number): Copy {
  return copies.findLast((copy) => copy.width >= width) ?? (copies[0] as Copy);
}
