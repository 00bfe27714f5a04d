import { scratch } from './scratch.ts';
import { findShades, type Shades } from './shades.ts';

const PALETTE_SIZE = 256;

const pointsFor = scratch(Float64Array);
const orderFor = scratch(Int32Array);

interface Indexed {
  /** Red, green and blue of each of the 256 entries. */
  palette: Uint8Array;
  /** Each pixel's entry. */
  indexes: Uint8Array;
}

/** A run of `order` that is to share one palette entry, and how best to halve it. */
interface Box {
  start: number;
  end: number;
  axis: number;
  mean: number;
  /** The squared error along `axis`. */
  error: number;
}

/**
 * Chooses 256 colours by halving, again and again, the box of shades with the most error, at its mean.
 * A pixel takes the colour of its box, so there is no search for the nearest. Up to 256 colours are kept exactly.
 */
export function choosePalette(rgb: Uint8Array): Indexed {
  const shades = findShades(rgb);
  const points = toPoints(shades);
  const order = orderFor(shades.count);
  for (let shade = 0; shade < order.length; shade++) order[shade] = shade;

  const boxes = [measure(points, order, 0, order.length)];
  while (boxes.length < PALETTE_SIZE) {
    const worst = worstOf(boxes);
    const box = boxes[worst] as Box;
    if (box.error === 0) break;
    const middle = partition(points, order, box);
    boxes[worst] = measure(points, order, box.start, middle);
    boxes.push(measure(points, order, middle, box.end));
  }
  return assign(shades, order, boxes);
}

/**
 * Four numbers a shade: its lightness, two axes of hue, and its weight. A photo's colours stretch along
 * lightness, so boxes on these axes fit better than on red, green and blue. Distances are unchanged.
 */
function toPoints({ count, totals }: Shades): Float64Array {
  const points = pointsFor(count * 4);
  for (let at = 0; at < points.length; at += 4) {
    const weight = totals[at] as number;
    const red = totals[at + 1] as number;
    const green = totals[at + 2] as number;
    const blue = totals[at + 3] as number;
    points[at] = (red + green + blue) / (weight * Math.sqrt(3));
    points[at + 1] = (red - blue) / (weight * Math.SQRT2);
    points[at + 2] = (red - 2 * green + blue) / (weight * Math.sqrt(6));
    points[at + 3] = weight;
  }
  return points;
}

function measure(points: Float64Array, order: Int32Array, start: number, end: number): Box {
  let total = 0;
  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  let squaresX = 0;
  let squaresY = 0;
  let squaresZ = 0;
  for (let place = start; place < end; place++) {
    const at = (order[place] as number) * 4;
    const x = points[at] as number;
    const y = points[at + 1] as number;
    const z = points[at + 2] as number;
    const weight = points[at + 3] as number;
    total += weight;
    sumX += weight * x;
    sumY += weight * y;
    sumZ += weight * z;
    squaresX += weight * x * x;
    squaresY += weight * y * y;
    squaresZ += weight * z * z;
  }
  const errorX = squaresX - (sumX * sumX) / total;
  const errorY = squaresY - (sumY * sumY) / total;
  const errorZ = squaresZ - (sumZ * sumZ) / total;
  const error = Math.max(errorX, errorY, errorZ);
  const axis = error === errorX ? 0 : error === errorY ? 1 : 2;
  const mean = (axis === 0 ? sumX : axis === 1 ? sumY : sumZ) / total;
  // Rounding leaves a trace of error even in a single shade, which cannot be halved.
  return { start, end, axis, mean, error: end - start > 1 ? error : 0 };
}

function worstOf(boxes: Box[]): number {
  let worst = 0;
  let most = 0;
  for (let index = 0; index < boxes.length; index++) {
    const { error } = boxes[index] as Box;
    if (error > most) {
      most = error;
      worst = index;
    }
  }
  return worst;
}

/** Moves the shades below the box's mean to its front, and returns where the others begin. */
function partition(points: Float64Array, order: Int32Array, { start, end, axis, mean }: Box): number {
  let middle = start;
  for (let place = start; place < end; place++) {
    // Swapping every time is faster than a branch that the processor cannot predict.
    const shade = order[place] as number;
    order[place] = order[middle] as number;
    order[middle] = shade;
    middle += Number((points[shade * 4 + axis] as number) < mean);
  }
  return middle;
}

function assign({ count, totals, ofPixel }: Shades, order: Int32Array, boxes: Box[]): Indexed {
  const palette = new Uint8Array(PALETTE_SIZE * 3);
  const entryOf = new Uint8Array(count);
  for (let entry = 0; entry < boxes.length; entry++) {
    const { start, end } = boxes[entry] as Box;
    let weight = 0;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let place = start; place < end; place++) {
      const shade = order[place] as number;
      entryOf[shade] = entry;
      weight += totals[shade * 4] as number;
      red += totals[shade * 4 + 1] as number;
      green += totals[shade * 4 + 2] as number;
      blue += totals[shade * 4 + 3] as number;
    }
    palette[entry * 3] = Math.round(red / weight);
    palette[entry * 3 + 1] = Math.round(green / weight);
    palette[entry * 3 + 2] = Math.round(blue / weight);
  }
  return { palette, indexes: lookUp(ofPixel, entryOf) };
}

function lookUp(ofPixel: Int32Array, entryOf: Uint8Array): Uint8Array {
  const indexes = new Uint8Array(ofPixel.length);
  for (let pixel = 0; pixel < indexes.length; pixel++)
    indexes[pixel] = entryOf[ofPixel[pixel] as number] as number;
  return indexes;
}
