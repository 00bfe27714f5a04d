/** @needs maker */

import { UsageError } from '../../../errors.ts';
import type { SliderOptions } from '../../../generated/options.js';
import { encodeGif } from '../../../images/encode-gif/gif.ts';
import { ALL_BUT_IDENTICAL, findLookAlikes } from '../../../images/look-alikes.ts';
import { cutTiles, type Pixels } from '../../../images/pixels.ts';
import { sniffImage } from '../../../images/sniff.ts';
import { findCrop } from '../../../make/auto-crop.ts';
import { croppedSide, type FixedCrop, renderSquare, withoutPadding } from '../../../make/crop.ts';
import type { Files, Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import { dedicationOf, warnOfUntranslated } from '../../../make/maker.ts';
import { isFlat, type Picture, type Pictures, pictureWarnings } from '../../../make/pictures.ts';
import { type Coded, coded, inFile } from '../../../messages/coded.ts';
import type { SliderPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import { bytesSource } from '../../../source.ts';
import { cornerImage, picturePath } from '../images.ts';
import { faultOfLevel } from '../levels.ts';
import { DEFAULT_GRID, defaultSize, isExtended, SHARP_BOARD_PIXELS, shown } from './layout.ts';

/** The original game draws the thumbnail unscaled. */
const THUMBNAIL_SIDE = { classic: 100, extended: 400 };

/** Tiles that have this share of the sharp picture's side give its pixels, which saves reading the source again. */
const SHARP_ENOUGH = 0.95;

export const maker: Maker<'slider'> = {
  checkOptions,
  make,
  editing: { sourceOptions: ['grid', 'size', 'crop', 'extended'], shown, renew },
};

function checkOptions(options: SliderOptions): void {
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
  const file = async (path: string, pixels: Pixels): Promise<[string, Uint8Array]> => [
    path,
    await encode(pixels),
  ];
  // GIFs are encoded on this thread, so they wait until the source is being read again on another.
  const [sharp, encoded] = await Promise.all([
    sharpPicture(picture, crop, board, pictures),
    thumbnail.then((small) =>
      Promise.all([file(puzzle.thumbnail, small), ...tiles.map((tile, cell) => file(tilePath(cell), tile))]),
    ),
  ]);
  const seen = crop === 'contain' ? withoutPadding(board, picture) : board;
  const warnings = [
    ...pictureWarnings(picture, seen),
    ...warnOfUntranslated(language),
    ...warnIfEnlarged(picture, available, board.width),
    ...(isFlat(seen) ? [] : warnOfLookAlikes(picture, tiles.slice(0, -1), asked === 'auto')),
  ];
  const files = new Map(encoded).set(pathOf('blank'), blank);
  return { ...withPicture({ puzzle: extended ? versioned(puzzle) : puzzle, files }, sharp), warnings };
}

/**
 * The whole board as one JPEG. Undefined if the source is too small to gain by it, or if the tiles are larger.
 * The tiles are never scaled down from it: their bytes are the puzzle's identity, which the same recipe must give again.
 */
async function sharpPicture(
  picture: Picture,
  crop: FixedCrop,
  board: Pixels,
  pictures: Pictures,
): Promise<Uint8Array | undefined> {
  const side = Math.min(
    picture.isDrawing ? Infinity : Math.floor(croppedSide(picture, crop)),
    SHARP_BOARD_PIXELS,
  );
  if (board.width > SHARP_BOARD_PIXELS || side <= Math.min(board.width, THUMBNAIL_SIDE.extended))
    return undefined;
  const pixels =
    board.width > side * SHARP_ENOUGH ? board : await renderSquare(picture, crop, side, pictures);
  return pictures.encode(pixels, { format: 'jpeg', keepsColourEdges: picture.isDrawing, quickly: true });
}

function withPicture(made: Files<'slider'>, sharp: Uint8Array | undefined): Files<'slider'> {
  if (!sharp) return made;
  const picture = picturePath(made.puzzle, (path) => made.files.get(path));
  return { puzzle: { ...made.puzzle, picture }, files: new Map(made.files).set(picture, sharp) };
}

/** Keeps the tiles, and with them the scores, and takes only the sharp picture from the source. */
async function renew(
  old: Files<'slider'>,
  { source, options }: Recipe<'slider'>,
  { pictures }: Platform,
): Promise<Made | undefined> {
  if (!source) return undefined;
  const { number, size, tiles } = old.puzzle;
  const { crop: asked = 'centre' } = options;
  const grid = Math.sqrt(number);
  const picture = await pictures.open(source);
  // Classic tiles stay when a puzzle gains a text, and their crop was chosen for their size.
  const cutWith = tiles[0]?.endsWith('.gif') ? { grid, size } : options;
  const crop = asked === 'auto' ? await autoCrop(picture, cutWith) : asked;
  const board = await renderSquare(picture, crop, grid * size, pictures);
  const paths = tiles.with(-1, cornerImage(old.puzzle) ?? '');
  for (const [cell, tile] of cutTiles(board, { side: size, columns: grid, rows: grid }).entries()) {
    const bytes = old.files.get(paths[cell] ?? '');
    const kept = bytes && (await pictures.open(bytesSource(bytes, picture.label)));
    const pixels = await kept?.render({ width: size, height: size, fit: 'fill' });
    if (!pixels || findLookAlikes([tile, pixels], ALL_BUT_IDENTICAL).length === 0) return undefined;
  }
  const sharp = await sharpPicture(picture, crop, board, pictures);
  return sharp && { ...withPicture(old, sharp), warnings: [] };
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
