import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect } from 'vitest';
import { createRandom } from '../../../schema/game/random.ts';
import { fileSource } from '../../system/file-source.ts';

export const [RED, GREEN, BLUE, YELLOW, WHITE] = [
  [208, 32, 32],
  [32, 160, 64],
  [32, 64, 192],
  [224, 208, 32],
  [255, 255, 255],
];

/** A sharp pipeline of the picture whose pixels are `colourAt(x, y)`, with three or four channels. */
export function paint(width, height, colourAt) {
  const channels = colourAt(0, 0).length;
  const data = Buffer.alloc(width * height * channels);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colourAt(x, y), (y * width + x) * channels);
  }
  return sharp(data, { raw: { width, height, channels } });
}

/** Red, green / blue, yellow: any turn or flip shows. */
export function quarters(width = 240, height = 160, colours = [RED, GREEN, BLUE, YELLOW]) {
  return paint(width, height, (x, y) => colours[(y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1)]);
}

/** No two tiles of it look alike, and it is large enough for a classic puzzle. `blue` tells two of them apart. */
export function gradient(blue = 0) {
  return paint(480, 480, (x, y) => [(x * 255) / 480, (y * 255) / 480, blue]);
}

/** Noise that does not compress, the same on every run. `seed` tells two pictures of it apart. */
export function grain(width, height, seed = 1) {
  const random = createRandom(seed);
  return paint(width, height, () => [random.below(256), random.below(256), random.below(256)]);
}

/** Saves bytes as a file and returns it as a Source. */
export async function save(folder, name, bytes) {
  const path = join(folder, name);
  writeFileSync(path, await bytes);
  return fileSource(path, name);
}

export function colourAt({ data, width, height }, across, down) {
  const start = (Math.floor(down * height) * width + Math.floor(across * width)) * 3;
  return [...data.subarray(start, start + 3)];
}

export function expectColour(got, wanted, tolerance = 6) {
  const error = Math.max(...wanted.map((value, channel) => Math.abs(value - got[channel])));
  expect(error, `rgb(${got}) should be rgb(${wanted})`).toBeLessThanOrEqual(tolerance);
}

export function expectQuarters(pixels, colours = [RED, GREEN, BLUE, YELLOW], tolerance = 6) {
  colours.forEach((colour, index) => {
    expectColour(colourAt(pixels, index % 2 ? 0.75 : 0.25, index < 2 ? 0.25 : 0.75), colour, tolerance);
  });
}
