import { ALL_BUT_IDENTICAL, findLookAlikes } from '../images/look-alikes.ts';
import { cutTiles, type Pixels, type Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { cropFromShares, type FixedCrop, maxScaleOf } from './crop.ts';
import type { Picture } from './pictures.ts';

/** The puzzle that a crop is sought for. */
export interface Board {
  /** A square, or the shape of the picture. */
  isSquare: boolean;
  /** Tiles along the shorter side. */
  tiles: number;
  /** Whether the last tile is left out of play. */
  hasBlank: boolean;
  /** The shorter side, in pixels, below which the puzzle would look blurry. */
  sharpSide: number;
}

/** A stretch along one axis. */
interface Span {
  from: number;
  to: number;
}

/** The shorter and the longer side of the copy that is searched are at most these. */
const COPY_SIDES = [480, 1920] as const;
/** Shares of the largest crop's side, in the order of preference. */
const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];
/** Places that are tried along an axis, beside the one centred on the subject. */
const PLACES = 4;
const LEAST_TILE_PIXELS = 8;
/** A step between neighbouring pixels, of 255, that is only grain. */
const GRAIN = 10;
/** Where detail is everywhere, the subject is taken to be this share of the shorter side, around its middle. */
const MAX_SUBJECT = 0.5;

/**
 * The crop with the fewest look-alike tiles, of those that hold the subject and stay sharp.
 * Among equals it is the largest, and then the nearest to being centred on the subject.
 */
export async function findCrop(picture: Picture, board: Board): Promise<FixedCrop> {
  const copy = await picture.render({ ...copySize(picture), fit: 'fill' });
  const shorter = Math.min(copy.width, copy.height);
  const largest = board.isSquare ? { width: shorter, height: shorter } : copy;
  const leastZoom = Math.min(
    1,
    board.sharpSide / (Math.min(picture.width, picture.height) * maxScaleOf(picture)),
  );
  const [across, down] = findSubject(copy);
  const [columns, rows] = [largest.width, largest.height].map((length) =>
    Math.floor((length * board.tiles) / shorter),
  ) as [number, number];

  let best: { region: Region; alike: number } | undefined;
  for (const zoom of ZOOMS.filter((one) => one >= leastZoom)) {
    const [width, height] = [Math.round(largest.width * zoom), Math.round(largest.height * zoom)];
    const side = Math.floor(Math.min(width / columns, height / rows));
    if (side < LEAST_TILE_PIXELS || best?.alike === 0) break;
    for (const top of placesFor(height, down, copy.height)) {
      for (const left of placesFor(width, across, copy.width)) {
        const tiles = cutTiles(copy, { left, top, side, columns, rows });
        const alike = findLookAlikes(board.hasBlank ? tiles.slice(0, -1) : tiles, ALL_BUT_IDENTICAL).length;
        if (!best || alike < best.alike) best = { region: { left, top, width, height }, alike };
      }
    }
  }
  // Only a picture of a few pixels has no candidate.
  if (!best) return board.isSquare ? 'centre' : 'contain';
  const { left, top, width, height } = best.region;
  const size = board.isSquare
    ? { side: width / shorter }
    : { width: width / copy.width, height: height / copy.height };
  return cropFromShares({ left: left / copy.width, top: top / copy.height, ...size }, picture);
}

function copySize(picture: Picture): Size {
  const { width, height } = picture;
  const [shorter, longer] = COPY_SIDES;
  const scale = Math.min(
    maxScaleOf(picture),
    shorter / Math.min(width, height),
    longer / Math.max(width, height),
  );
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** Where the strong edges gather, across and down. */
function findSubject({ data, width, height }: Pixels): [Span, Span] {
  const [byColumn, byRow] = [new Float64Array(width), new Float64Array(height)];
  const step = (from: number, to: number): number => Math.abs((data[from] as number) - (data[to] as number));
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const pixel = (y * width + x) * 3;
      let edge = GRAIN;
      for (let at = pixel; at < pixel + 3; at++)
        edge = Math.max(edge, step(at, at - 3), step(at, at - width * 3));
      const weight = (edge - GRAIN) * (edge - GRAIN);
      (byColumn[x] as number) += weight;
      (byRow[y] as number) += weight;
    }
  }
  const reach = (Math.min(width, height) * MAX_SUBJECT) / 2;
  return [spanOf(byColumn, reach), spanOf(byRow, reach)];
}

/** Two standard deviations each side of the mean, which hold the whole of a compact shape. */
function spanOf(weights: Float64Array, maxReach: number): Span {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return { from: weights.length / 2, to: weights.length / 2 };
  const mean = weights.reduce((sum, weight, at) => sum + weight * at, 0) / total;
  const variance = weights.reduce((sum, weight, at) => sum + weight * (at - mean) * (at - mean), 0) / total;
  const reach = Math.min(maxReach, 2 * Math.sqrt(variance));
  return { from: Math.max(0, mean - reach), to: Math.min(weights.length, mean + reach) };
}

/** Where a crop of `length` may start so as to hold the subject, the best centred first. */
function placesFor(length: number, subject: Span, whole: number): number[] {
  const [first, last] = [
    Math.max(0, Math.ceil(subject.to - length)),
    Math.min(whole - length, Math.floor(subject.from)),
  ];
  if (first > last) return [];
  const centred = Math.min(last, Math.max(first, Math.round((subject.from + subject.to - length) / 2)));
  const spread = Array.from(
    { length: PLACES },
    (_, index) => first + Math.round(((last - first) * index) / (PLACES - 1)),
  );
  return [...new Set([centred, ...spread])].sort((a, b) => Math.abs(a - centred) - Math.abs(b - centred));
}
