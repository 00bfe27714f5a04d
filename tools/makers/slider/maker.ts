import { UsageError } from '../../../schema/errors.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import { listOf } from '../../../schema/text/wording.ts';
import { croppedSide, renderSquare } from '../../picture/crop.ts';
import { encodeWebp } from '../../picture/encode.ts';
import { warnIfEnlarged } from '../../picture/enlargement.ts';
import { encodeGif, warmUpGif } from '../../picture/gif/gif.ts';
import { openPicture } from '../../picture/picture.ts';
import { cutOut, fromPixels, type Pixels, toPixels } from '../../picture/pixels.ts';
import { dedicationOf } from '../dedication.ts';
import type { Made, MakeOptions, Maker, Source } from '../maker.ts';
import { checkLayout, DEFAULT_GRID, defaultSize, isExtended } from './layout.ts';
import { findLookAlikes } from './look-alikes.ts';

/** The original game draws only GIFs, and draws the thumbnail unscaled. */
const CLASSIC_ART = { extension: 'gif', encode: encodeGif, thumbnailSide: 100 };
const EXTENDED_ART = { extension: 'webp', encode: encodeWebp, thumbnailSide: 400 };

export const maker: Maker = {
  options: ['grid', 'size', 'crop', 'extended'],
  source: 'picture',
  checkOptions: checkLayout,
  make,
};

async function make(source: Source | undefined, options: MakeOptions): Promise<Made> {
  if (!source) throw new UsageError('A sliding puzzle needs a picture.');
  const { name, grid = DEFAULT_GRID, crop = 'centre' } = options;
  const extended = isExtended(options);
  const picture = await openPicture(source);
  const available = croppedSide(picture, crop);
  const size = options.size ?? defaultSize(extended, grid, picture.isDrawing ? Infinity : available);
  if (!extended) setImmediate(warmUpGif);
  const board = await renderSquare(picture, crop, grid * size);
  const tiles = cutTiles(board, grid, size);

  const { extension, encode, thumbnailSide } = extended ? EXTENDED_ART : CLASSIC_ART;
  const pathOf = (stem: string | number): string => `Images/${name}/${stem}.${extension}`;
  // The original game numbers its files downwards, so the corner under the blank is 1.
  const tilePath = (cell: number): string => pathOf(tiles.length - cell);
  const puzzle: SliderPuzzle = {
    kind: 'slider',
    ...(extended && { version: 1 }),
    name,
    ...dedicationOf(options),
    number: tiles.length,
    size,
    thumbnail: pathOf(`${name}_thumbnail`),
    tiles: tiles.map((_, cell) => tilePath(cell)).with(-1, pathOf('blank')),
  };

  const thumbnail = fromPixels(board).resize(thumbnailSide, thumbnailSide, { withoutEnlargement: true });
  const blank = { data: Buffer.alloc(size * size * 3, 255), width: size, height: size };
  const file = async (path: string, pixels: Pixels | Promise<Pixels>): Promise<[string, Buffer]> => [
    path,
    await encode(await pixels),
  ];
  const files = Promise.all([
    file(puzzle.thumbnail, toPixels(thumbnail)),
    ...tiles.map((tile, cell) => file(tilePath(cell), tile)),
    file(pathOf('blank'), blank),
  ]);
  const warnings = [
    ...warnIfEnlarged(picture, available, board.width),
    ...warnOfLookAlikes(source, tiles.slice(0, -1)),
  ];
  return { puzzle, files: new Map(await files), warnings };
}

function cutTiles(board: Pixels, grid: number, size: number): Pixels[] {
  return Array.from({ length: grid * grid }, (_, index) =>
    cutOut(board, {
      left: (index % grid) * size,
      top: Math.floor(index / grid) * size,
      width: size,
      height: size,
    }),
  );
}

function warnOfLookAlikes({ label }: Source, tiles: Pixels[]): string[] {
  const alike = findLookAlikes(tiles);
  if (alike.length === 0) return [];
  const which = alike.length > 8 ? `${alike.length} tiles` : `tiles ${listOf(alike, 'and')}`;
  return [
    `${label}: ${which} look alike, so the board can look solved when it is not. Try a tighter crop or fewer tiles.`,
  ];
}
