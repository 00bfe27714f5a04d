/** @needs maker */

import { UsageError } from '../../../errors.ts';
import type { JigsawOptions } from '../../../generated/options.js';
import { findCrop } from '../../../make/auto-crop.ts';
import { croppedSize, type FixedCrop, maxScaleOf, renderCrop } from '../../../make/crop.ts';
import type { Existing, Made, Maker, Platform, Recipe, Revised } from '../../../make/maker.ts';
import { dedicationOf, warnOfUntranslated } from '../../../make/maker.ts';
import type { Picture } from '../../../make/pictures.ts';
import { pictureWarnings } from '../../../make/pictures.ts';
import { type Coded, coded, inFile } from '../../../messages/coded.ts';
import type { JigsawPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import type { Size } from '../geometry.ts';
import { type CutName, chooseLayout, countOf, type Layout, layoutOf, skewOf } from '../grid.ts';
import { BLURRY_PIECE_PIXELS, fittedForBrowsers, MAX_PIECES, MIN_PIECES } from '../limits.ts';
import schema from '../options.schema.json' with { type: 'json' };

/** Pixels along a piece's side. */
const SHARP_PIECE = 100;
/** Even a few pieces get enough to fill a screen at the finish, and to be cut finer by the player. */
const LEAST_PIXELS = 2_500_000;
const THUMBNAIL_SIDE = 400;
/** Plain parts show at this many pieces, and comparing more would be slow. */
const MAX_COMPARED_PIECES = 100;
/** A piece that is more times as long as wide than this is far from square. */
const MAX_SKEW = 1.5;

type Pieces = NonNullable<JigsawOptions['pieces']>;

export const maker: Maker<'jigsaw'> = {
  checkOptions,
  make,
  editing: { sourceOptions: ['crop'], shown, apply: cutAgain },
};

function checkOptions({ pieces }: JigsawOptions): void {
  if (pieces === undefined) return;
  const count = countIn(pieces);
  if (count >= MIN_PIECES && count <= MAX_PIECES && Number.isInteger(count)) return;
  if (pieces instanceof Object && Number.isInteger(count)) {
    throw new UsageError(
      'badOption',
      `--pieces ${pieces.columns}x${pieces.rows} makes ${count} pieces, but a jigsaw has ${MIN_PIECES} to ${MAX_PIECES}.`,
    );
  }
  throw new UsageError(
    'badOption',
    Number.isInteger(pieces)
      ? `--pieces must be from ${MIN_PIECES} to ${MAX_PIECES}, not ${pieces}.`
      : `--pieces must be a whole number from ${MIN_PIECES} to ${MAX_PIECES}, not ${JSON.stringify(pieces)}.`,
  );
}

function countIn(pieces: Pieces): number {
  return pieces instanceof Object ? countOf(pieces) : pieces;
}

function layoutFor(pieces: Pieces, picture: Size, cut: CutName | undefined): Layout {
  return pieces instanceof Object
    ? layoutOf(pieces.rows, pieces.columns, cut)
    : chooseLayout(pieces, picture, cut);
}

async function make(
  { source, name, options }: Recipe<'jigsaw'>,
  { pictures, sha256 }: Platform,
): Promise<Made> {
  if (!source) throw new UsageError('noSource', 'A jigsaw needs a picture.');
  const {
    pieces = schema.properties.pieces.default,
    cut,
    crop: asked = 'contain',
    language,
    mystery,
    rotation,
  } = options;
  const picture = await pictures.open(source);
  const crop = asked === 'auto' ? await autoCrop(picture, countIn(pieces)) : asked;
  const kept = croppedSize(picture, crop);
  const layout = layoutFor(pieces, kept, cut);
  const pixels = await renderCrop(picture, crop, sizeFor(kept, layout, maxScaleOf(picture)));

  // JPEG, because WebP takes several times as long to write at this size.
  const jpeg = { format: 'jpeg', keepsColourEdges: picture.isDrawing } as const;
  const thumbnailSide = Math.min(THUMBNAIL_SIDE, Math.max(pixels.width, pixels.height));
  const [image, thumbnail] = await Promise.all([
    pictures.encode(pixels, jpeg),
    pictures.resize(pixels, thumbnailSide).then((small) => pictures.encode(small, jpeg)),
  ]);
  const puzzle = versioned<JigsawPuzzle>({
    kind: 'jigsaw',
    version: 1,
    name,
    ...dedicationOf(options),
    ...(language && { language }),
    ...(mystery && { mystery }),
    ...(rotation && { rotation }),
    image: `Images/${name}/picture.jpg`,
    thumbnail: `Images/${name}/thumbnail.jpg`,
    ...layout,
    // From the picture, so that making it again gives the same puzzle and keeps its scores.
    seed: options.seed ?? Number.parseInt(sha256(thumbnail).slice(0, 8), 16),
  });
  const files = new Map([
    [puzzle.image, image],
    [puzzle.thumbnail, thumbnail],
  ]);
  return {
    puzzle,
    files,
    warnings: [
      ...warnOfUntranslated(language),
      ...pictureWarnings(picture, pixels),
      ...warningsFor(picture.label, pixels, layout, pieces),
    ],
  };
}

export async function autoCrop(picture: Picture, pieces: number): Promise<FixedCrop> {
  const shorterSide = (count: number): number => {
    const { rows, columns } = chooseLayout(count, picture);
    return Math.min(rows, columns);
  };
  return findCrop(picture, {
    isSquare: false,
    tiles: shorterSide(Math.min(pieces, MAX_COMPARED_PIECES)),
    hasBlank: false,
    sharpSide: Math.max(THUMBNAIL_SIDE, shorterSide(pieces) * 2 * BLURRY_PIECE_PIXELS),
  });
}

/** What is kept of the picture, in its own shape. */
function sizeFor({ width, height }: Size, layout: Layout, maxScale: number): Size {
  const wanted = Math.sqrt(pixelsFor(layout) / (width * height));
  const scale = Math.min(maxScale, wanted);
  return fittedForBrowsers({ width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
}

function pixelsFor(layout: Layout): number {
  return Math.max(LEAST_PIXELS, countOf(layout) * SHARP_PIECE ** 2);
}

/** The count that was asked for, as long as the rows and columns are still the ones that it gives. */
function shown({ puzzle, images, asked }: Existing<'jigsaw'>): JigsawOptions {
  const { pieces = schema.properties.pieces.default } = asked ?? {};
  const size = images.get(puzzle.image) ?? { width: puzzle.columns, height: puzzle.rows };
  const { rows, columns, cut = 'classic' } = puzzle;
  const gives = (wanted: Pieces): boolean => {
    const layout = layoutFor(wanted, size, cut);
    return layout.rows === rows && layout.columns === columns;
  };
  return { pieces: [pieces, countOf(puzzle)].find(gives) ?? { columns, rows }, cut };
}

/** Another count or cut needs the source only if it calls for a picture of another size. */
function cutAgain(
  { puzzle, images }: Existing<'jigsaw'>,
  { pieces = schema.properties.pieces.default, cut, seed }: JigsawOptions,
  changed: readonly string[],
): Revised<'jigsaw'> | undefined {
  if (seed === undefined) return undefined;
  if (!changed.includes('pieces') && !changed.includes('cut')) return { puzzle, warnings: [] };
  const size = images.get(puzzle.image);
  if (!size) return undefined;
  const layout = layoutFor(pieces, size, cut);
  if (pixelsFor(layout) !== pixelsFor(puzzle)) return undefined;
  const { cut: _, ...uncut } = puzzle;
  return {
    puzzle: versioned({ ...uncut, ...layout }),
    warnings: warningsFor(puzzle.name, size, layout, pieces),
  };
}

function warningsFor(label: string, size: Size, layout: Layout, asked: Pieces): Coded[] {
  const count = countOf(layout);
  const side = Math.round(Math.sqrt((size.width * size.height) / count));
  const warnings = [];
  if (asked instanceof Object) {
    // Irregular pieces take only their count from the rows and columns.
    const skew = layout.cut === 'irregular' ? 1 : skewOf(size, layout);
    if (skew > MAX_SKEW) {
      const { columns, rows } = chooseLayout(count, size, layout.cut);
      warnings.push(
        coded('longPieces', { ...asked, times: Math.round(skew * 10) / 10, across: columns, down: rows }),
      );
    }
  } else if (Math.abs(count - asked) > asked / 4) {
    warnings.push(coded('otherCount', { count, asked }));
  }
  if (side < BLURRY_PIECE_PIXELS) {
    warnings.push(coded('smallPieces', { side }));
  }
  return warnings.map((warning) => inFile(label, warning));
}
