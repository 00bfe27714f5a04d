import type { Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { fittedForBrowsers } from '../../../schema/kinds/jigsaw/limits.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors.ts';

const SMALLEST_COPY = 256;

type Copy = ImageBitmap | HTMLCanvasElement;

/** The picture at its own size, upright. */
export interface Picture extends Size {
  /** The file, held in memory, so that showing it never needs the network again. */
  url: string;
  /** Opaque, and each half as wide as the last: shrinking by more than half in one step would shimmer. */
  copies: Copy[];
}

interface Loading {
  id: string;
  size: Promise<Size>;
  picture: Promise<Picture>;
  loaded?: Picture;
}

let latest: Loading | undefined;

/** The picture if it is here already, as it is after a deal, so that the table need not wait a frame for it. */
export function pictureAtHand({ id }: OpenedPuzzle): Picture | undefined {
  return latest?.id === id ? latest.loaded : undefined;
}

export function loadPicture(opened: OpenedPuzzle<JigsawPuzzle>): Promise<Picture> {
  return load(opened).picture;
}

/** Known well before the picture itself, so that the pieces can be cut while another thread decodes it. */
export function loadPictureSize(opened: OpenedPuzzle<JigsawPuzzle>): Promise<Size> {
  return load(opened).size;
}

/** Only the latest picture is kept, since a large one takes tens of megabytes. */
function load({ id, puzzle, imageUrl }: OpenedPuzzle<JigsawPuzzle>): Loading {
  if (latest?.id === id) return latest;
  void latest?.picture.then(
    ({ url }) => URL.revokeObjectURL(url),
    () => {},
  );
  const keep = (loaded: Picture): Picture => {
    if (latest?.id === id) latest.loaded = loaded;
    return loaded;
  };
  const file = fetch(imageUrl(puzzle.image)).then((response) => response.blob());
  const picture = file.then(decode).then(keep, () => {
    latest = undefined;

    throw new PlayerError(coded('jigsawPictureMissing', { file: puzzle.image }), puzzle.image);
  });
  const size = file.then(measure).catch(() => picture);
  // Whoever asks for the one may never ask for the other.
  for (const promise of [size, picture]) promise.catch(() => {});
  latest = { id, size, picture };
  return latest;
}

/** An image element that is never shown reads only the header. */
function measure(file: Blob): Promise<Size> {
  const image = new Image();
  return new Promise<Size>((resolve, reject) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** From bytes, off the main thread. Through an image element, the browser would keep two more decoded copies. */
async function decode(file: Blob): Promise<Picture> {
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
