import { type Coded, coded } from '../messages/coded.ts';
import type { ColourCodes } from './heif.ts';
import type { Pixels } from './pixels.ts';

export interface Conversion {
  toSrgb?(pixels: Pixels): Pixels;
  /** Each follows the file's name and a colon. */
  warnings?: Coded[];
}

type Curve = (value: number) => number;

/** From linear light in some primaries to linear sRGB, row by row. */
type Matrix = readonly number[];

/** By the primaries' number in ITU-T H.273. */
const TO_SRGB: Record<number, Matrix> = {
  // BT.2020
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  // Display P3
  12: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983],
};

const UNCHANGED: Matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** By the transfer function's number in ITU-T H.273. Each gives 1 for the reference white of ITU-R BT.2408. */
const HDR_CURVES: Record<number, Curve> = { 16: fromPq, 18: fromHlg };

/** HDR light above this is squeezed into what is left below white. */
const KNEE = 0.8;
const STEPS = 16_383;

export function isHdr(codes: ColourCodes | undefined): boolean {
  return codes !== undefined && codes.transfer in HDR_CURVES;
}

/** A file may name its colours by number in place of an ICC profile, which the decoders ignore. */
export function conversionFor(codes: ColourCodes | undefined): Conversion {
  const [matrix, curve] = codes ? [TO_SRGB[codes.primaries], HDR_CURVES[codes.transfer]] : [];
  if (curve) {
    const toSrgb = (pixels: Pixels): Pixels => convert(pixels, curve, matrix ?? UNCHANGED, softenHighlights);
    return { toSrgb, warnings: [coded('pictureIsHdr')] };
  }
  return matrix ? { toSrgb: (pixels) => convert(pixels, toLinear, matrix, (light) => light) } : {};
}

function convert({ data, width, height }: Pixels, curve: Curve, matrix: Matrix, toneMap: Curve): Pixels {
  const linear = Float32Array.from({ length: 256 }, (_, value) => curve(value / 255));
  const encoded = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => 255 * fromLinear(step / STEPS));
  const converted = new Uint8Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel += 3) {
    for (let row = 0; row < 3; row++) {
      let light = 0;
      for (let column = 0; column < 3; column++) {
        light += (matrix[3 * row + column] ?? 0) * (linear[data[pixel + column] ?? 0] ?? 0);
      }
      converted[pixel + row] = encoded[Math.round(Math.min(1, Math.max(0, toneMap(light))) * STEPS)] ?? 0;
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

function softenHighlights(light: number): number {
  return light <= KNEE ? light : KNEE + (1 - KNEE) * Math.tanh((light - KNEE) / (1 - KNEE));
}

/** SMPTE ST 2084, whose peak is 10,000 nits where white is 203. */
function fromPq(value: number): number {
  const root = value ** (1 / 78.84375);
  return (
    (Math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125) * (10_000 / 203)
  );
}

/** ITU-R BT.2100, on a display of 1,000 nits. */
function fromHlg(value: number): number {
  const scene =
    value <= 0.5 ? value ** 2 / 3 : (Math.exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return scene ** 1.2 * (1000 / 203);
}
