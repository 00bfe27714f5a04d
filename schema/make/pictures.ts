import type { Pixels, Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { type Coded, coded, inFile } from '../messages/coded.ts';
import type { Source } from '../source.ts';

/** The size that a picture is scaled to. */
export interface View extends Size {
  /** `fill` stretches, `contain` pads with white, and `attention` keeps the same square around the subject at any size. */
  fit: 'fill' | 'contain' | 'attention';
  /** The part of the scaled picture to keep. */
  region?: Region;
}

/** An upright picture whose size is known, though it may not be decoded yet. */
export interface Picture extends Size {
  label: string;
  /** A drawing is sharp at any size, and its width and height may be fractions. */
  isDrawing: boolean;
  /** What will not look as it does elsewhere, such as parts of an SVG that are not drawn. Each names the source. */
  warnings: readonly Coded[];
  /** In sRGB, on white. */
  render(view: View): Promise<Pixels>;
}

/** `quickly` halves the work, for a file that is a few percent larger. */
export type Encoding = { format: 'webp' } | { format: 'jpeg'; keepsColourEdges: boolean; quickly?: boolean };

/** What a maker needs of an image library. `open` and `render` reject with an InputError that names the source. */
export interface Pictures {
  open(source: Source): Promise<Picture>;
  /** Keeps the proportions, and makes the longer side `side` pixels. */
  resize(pixels: Pixels, side: number): Promise<Pixels>;
  /** Where WebP cannot be written, as in Safari, it gives JPEG. */
  encode(pixels: Pixels, encoding: Encoding): Promise<Uint8Array>;
}

/** Sharp enough to crop by on any screen. */
const PREVIEW_PIXELS = 1200;

/** A small, upright JPEG of a picture, as a maker will see it. */
export async function previewOf(source: Source, pictures: Pictures): Promise<Uint8Array> {
  const { width, height, isDrawing, render } = await pictures.open(source);
  const scale = Math.min(isDrawing ? Infinity : 1, PREVIEW_PIXELS / Math.max(width, height));
  const pixels = await render({
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    fit: 'fill',
  });
  return pictures.encode(pixels, { format: 'jpeg', keepsColourEdges: false });
}

/** A difference in a colour channel, of 255, that is only noise. */
const UNNOTICED = 4;

/** What every maker says of its picture. `pixels` is the part that the puzzle shows. */
export function pictureWarnings({ label, warnings }: Picture, pixels: Pixels): Coded[] {
  if (!isFlat(pixels)) return [...warnings];
  return [...warnings, inFile(label, coded('pictureIsFlat'))];
}

export function isFlat({ data }: Pixels): boolean {
  return data.every((value, at) => Math.abs(value - (data[at % 3] as number)) <= UNNOTICED);
}
