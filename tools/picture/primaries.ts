import type { Pixels } from '../../schema/images/pixels.ts';

/** From linear light in some primaries to linear sRGB, row by row. */
type Matrix = readonly number[];

/** By the primaries' number in ITU-T H.273. */
const TO_SRGB: Record<number, Matrix> = {
  // BT.2020
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  // Display P3
  12: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983],
};

const STEPS = 16_383;

/**
 * A HEIC or AVIF with no ICC profile names its primaries in an "nclx" box, which the decoders ignore.
 * This gives the conversion that its pixels still need, if any.
 */
export function primariesToSrgb(head: Buffer): ((pixels: Pixels) => Pixels) | undefined {
  const [boxes = ''] = head.toString('latin1').split('mdat', 1);
  for (const { index } of boxes.matchAll(/colrnclx../gs)) {
    const matrix = TO_SRGB[head.readUInt16BE(index + 8)];
    if (matrix) return (pixels) => convert(pixels, matrix);
  }
  return undefined;
}

function convert({ data, width, height }: Pixels, matrix: Matrix): Pixels {
  const linear = Float32Array.from({ length: 256 }, (_, value) => toLinear(value / 255));
  const encoded = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => 255 * fromLinear(step / STEPS));
  const converted = Buffer.allocUnsafe(data.length);
  for (let pixel = 0; pixel < data.length; pixel += 3) {
    for (let row = 0; row < 3; row++) {
      let light = 0;
      for (let column = 0; column < 3; column++) {
        light += (matrix[3 * row + column] ?? 0) * (linear[data[pixel + column] ?? 0] ?? 0);
      }
      converted[pixel + row] = encoded[Math.round(Math.min(1, Math.max(0, light)) * STEPS)] ?? 0;
    }
  }
  return { data: converted, width, height };
}

function toLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function fromLinear(light: number): number {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
}
