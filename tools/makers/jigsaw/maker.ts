import { createHash } from 'node:crypto';
import { UsageError } from '../../../schema/errors.ts';
import type { Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { chooseLayout, countOf, type Layout } from '../../../schema/kinds/jigsaw/grid.ts';
import { MAX_PIECES, MIN_PIECES } from '../../../schema/kinds/jigsaw/limits.ts';
import { BLURRY_PIECE_PIXELS, fittedForBrowsers } from '../../../schema/kinds/jigsaw/picture-size.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { openPicture, type Picture } from '../../picture/picture.ts';
import { fromPixels } from '../../picture/pixels.ts';
import { dedicationOf } from '../dedication.ts';
import type { KindOptions, Made, MakeOptions, Maker, Source } from '../maker.ts';
import { checkSeed } from '../seed.ts';

const DEFAULT_PIECES = 100;

/** Pixels along a piece's side. */
const SHARP_PIECE = 100;
/** Even a few pieces get enough to fill a screen at the finish, and to be cut finer by the player. */
const LEAST_PIXELS = 2_500_000;
const THUMBNAIL_SIDE = 400;

export const maker: Maker = { options: ['pieces', 'seed'], source: 'picture', checkOptions, make };

function checkOptions({ pieces = DEFAULT_PIECES, seed }: KindOptions): void {
  if (!Number.isInteger(pieces) || pieces < MIN_PIECES || pieces > MAX_PIECES) {
    throw new UsageError(`--pieces must be from ${MIN_PIECES} to ${MAX_PIECES}, not ${pieces}.`);
  }
  checkSeed(seed);
}

async function make(source: Source | undefined, options: MakeOptions): Promise<Made> {
  if (!source) throw new UsageError('A jigsaw needs a picture.');
  const { name, pieces = DEFAULT_PIECES } = options;
  const picture = await openPicture(source);
  const layout = chooseLayout(pieces, picture);
  const { width, height } = sizeFor(picture, layout);
  const pixels = await picture.render((image) => image.resize(width, height, { fit: 'fill' }));

  // JPEG, because WebP takes several times as long to write at this size. Drawings keep their crisp colour edges.
  const jpeg = { quality: 85, chromaSubsampling: picture.isDrawing ? '4:4:4' : '4:2:0' };
  const [image, thumbnail] = await Promise.all([
    fromPixels(pixels).jpeg(jpeg).toBuffer(),
    fromPixels(pixels)
      .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
      .jpeg(jpeg)
      .toBuffer(),
  ]);
  const puzzle: JigsawPuzzle = {
    kind: 'jigsaw',
    version: 1,
    name,
    ...dedicationOf(options),
    image: `Images/${name}/picture.jpg`,
    thumbnail: `Images/${name}/thumbnail.jpg`,
    ...layout,
    // From the picture, so that making it again gives the same puzzle and keeps its scores.
    seed: options.seed ?? createHash('sha256').update(thumbnail).digest().readUInt32BE(),
  };
  const files = new Map([
    [puzzle.image, image],
    [puzzle.thumbnail, thumbnail],
  ]);
  return { puzzle, files, warnings: warningsFor(picture, pixels, layout, pieces) };
}

/** The whole picture in its own shape. Only a drawing is ever enlarged. */
function sizeFor({ width, height, isDrawing }: Picture, layout: Layout): Size {
  const wanted = Math.sqrt(Math.max(LEAST_PIXELS, countOf(layout) * SHARP_PIECE ** 2) / (width * height));
  const scale = isDrawing ? wanted : Math.min(1, wanted);
  return fittedForBrowsers({ width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
}

function warningsFor({ label }: Picture, { width, height }: Size, layout: Layout, asked: number): string[] {
  const count = countOf(layout);
  const side = Math.round(Math.sqrt((width * height) / count));
  const warnings = [];
  if (Math.abs(count - asked) > asked / 4) {
    warnings.push(`${label}: it has ${count} pieces, not ${asked}, so that they are about square.`);
  }
  if (side < BLURRY_PIECE_PIXELS) {
    warnings.push(
      `${label}: each piece is only ${side} pixels across, so it will look blurry. Use a larger picture or fewer pieces.`,
    );
  }
  return warnings;
}
