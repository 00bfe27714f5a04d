/** @needs maker */

import { UsageError } from '../../../errors.ts';
import type { SliderOptions } from '../../../generated/options.js';
import { encodeGif } from '../../../images/encode-gif/gif.ts';
import { ALL_BUT_IDENTICAL, findLookAlikes } from '../../../images/look-alikes.ts';
import { cutTiles, type Pixels } from '../../../images/pixels.ts';
import { sniffImage } from '../../../images/sniff.ts';
import { findCrop } from '../../../make/auto-crop.ts';
import { croppedSide, type FixedCrop, renderSquare, withoutPadding } from '../../../make/crop.ts';
import type { Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import { dedicationOf, warnOfUntranslated } from '../../../make/maker.ts';
import type { Picture } from '../../../make/pictures.ts';
import { isFlat, pictureWarnings } from '../../../make/pictures.ts';
import { type Coded, coded, inFile } from '../../../messages/coded.ts';
import type { SliderPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import { faultOfLevel } from '../levels.ts';
import { editing } from './editing.ts';
import { checkClassicLimits, DEFAULT_GRID, defaultSize, isExtended } from './layout.ts';

/** The original game draws the thumbnail unscaled. */
const THUMBNAIL_SIDE = { classic: 100, extended: 400 };

export const maker: Maker<'slider'> = { checkOptions, make, editing };

function checkOptions(options: SliderOptions): void {
  checkClassicLimits(options);
  const fault =
    options.level === undefined ? undefined : faultOfLevel(options.grid ?? DEFAULT_GRID, options.level);
  if (fault) throw new UsageError('badOption', fault);
  if (options.crop instanceof Object && 'width' in options.crop) {
    throw new UsageError(
      'badOption',
      'A sliding puzzle is square, so give --crop as LEFT,TOP,SIDE. Only a jigsaw takes a rectangle.',
    );
  }
}

async function make({ source, name, options }: Recipe<'slider'>, { pictures }: Platform): Promise<Made> {
  if (!source) throw new UsageError('noSource', 'A sliding puzzle needs a picture.');
  const { grid = DEFAULT_GRID, crop: asked = 'centre', language, mystery, level } = options;
  const extended = isExtended(options);
  const picture = await pictures.open(source);
  const crop = asked === 'auto' ? await autoCrop(picture, options) : asked;
  const available = croppedSide(picture, crop);
  const size = options.size ?? defaultSize(extended, grid, picture.isDrawing ? Infinity : available);
  const board = await renderSquare(picture, crop, grid * size, pictures);
  const tiles = cutTiles(board, { side: size, columns: grid, rows: grid });

  // The original game draws only GIFs.
  const encode = async (pixels: Pixels): Promise<Uint8Array> =>
    extended ? pictures.encode(pixels, { format: 'webp' }) : encodeGif(pixels);
  const blank = await encode({ data: new Uint8Array(size * size * 3).fill(255), width: size, height: size });
  const extension = extensionOf(blank);
  const pathOf = (stem: string | number): string => `Images/${name}/${stem}.${extension}`;
  // The original game numbers its files downwards, so the corner under the blank is 1.
  const tilePath = (cell: number): string => pathOf(tiles.length - cell);
  const puzzle: SliderPuzzle = {
    kind: 'slider',
    name,
    ...dedicationOf(options),
    ...(language && { language }),
    ...(mystery && { mystery }),
    ...(level && { level }),
    number: tiles.length,
    size,
    thumbnail: pathOf(`${name}_thumbnail`),
    tiles: tiles.map((_, cell) => tilePath(cell)).with(-1, pathOf('blank')),
  };

  const thumbnailSide = THUMBNAIL_SIDE[extended ? 'extended' : 'classic'];
  const thumbnail = pictures.resize(board, Math.min(thumbnailSide, board.width));
  const file = async (path: string, pixels: Pixels | Promise<Pixels>): Promise<[string, Uint8Array]> => [
    path,
    await encode(await pixels),
  ];
  const files = Promise.all([
    file(puzzle.thumbnail, thumbnail),
    ...tiles.map((tile, cell) => file(tilePath(cell), tile)),
  ]);
  const shown = crop === 'contain' ? withoutPadding(board, picture) : board;
  const warnings = [
    ...pictureWarnings(picture, shown),
    ...warnOfUntranslated(language),
    ...warnIfEnlarged(picture, available, board.width),
    ...(isFlat(shown) ? [] : warnOfLookAlikes(picture, tiles.slice(0, -1), asked === 'auto')),
  ];
  return {
    puzzle: extended ? versioned(puzzle) : puzzle,
    files: new Map(await files).set(pathOf('blank'), blank),
    warnings,
  };
}

function extensionOf(image: Uint8Array): string | undefined {
  return sniffImage(image)?.toLowerCase().replace('jpeg', 'jpg');
}

export async function autoCrop(
  picture: Picture,
  { grid = DEFAULT_GRID, ...options }: SliderOptions,
): Promise<FixedCrop> {
  const sharpSide = grid * (options.size ?? defaultSize(isExtended(options), grid, 0));
  return findCrop(picture, { isSquare: true, tiles: grid, hasBlank: true, sharpSide });
}

function warnIfEnlarged({ label, isDrawing }: Picture, has: number, needs: number): Coded[] {
  if (isDrawing || has >= needs) return [];
  return [inFile(label, coded('pictureEnlarged', { has, needs }))];
}

function warnOfLookAlikes({ label }: Picture, tiles: Pixels[], isAutoCropped: boolean): Coded[] {
  const alike = findLookAlikes(tiles, ALL_BUT_IDENTICAL);
  if (alike.length === 0) return [];
  const warning =
    alike.length > 8
      ? coded(isAutoCropped ? 'manyAlikeAnyway' : 'manyAlike', { count: alike.length })
      : coded(isAutoCropped ? 'alikeAnyway' : 'alike', {
          tiles: alike.slice(0, -1).join(', '),
          last: String(alike.at(-1)),
        });
  return [inFile(label, warning)];
}
