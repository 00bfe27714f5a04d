import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { CodedError } from '../../schema/errors.ts';
import type { Pixels } from '../../schema/images/pixels.ts';
import type { Size } from '../../schema/images/sniff.ts';
import type { Coded } from '../../schema/messages/coded.ts';
import type { Source } from '../../schema/source.ts';

// Cameras and editors write files that draw harmless warnings, so only missing data is a fault.
// The caller holds the pixel limit, in order to name the size in its message.
const OPTIONS: SharpOptions = { autoOrient: true, failOn: 'truncated', limitInputPixels: false };
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);
/** Enough to reach past an ICC profile to the chunks that precede a PNG's pixels. */
const PNG_HEAD_BYTES = 65_536;

/** Opens a path or bytes that sharp reads by itself. */
export async function openInput(input: string | Uint8Array, overrides?: SharpOptions): Promise<Decoder> {
  const options = { ...OPTIONS, ...overrides };
  const { autoOrient } = await sharp(input, options).metadata();
  return { ...autoOrient, decode: async () => sharp(input, options) };
}

export async function openNative(source: Source, overrides?: SharpOptions): Promise<Decoder> {
  // libvips would take a closing "[…]" for options.
  const input = source.path && !source.path.trimEnd().endsWith(']') ? source.path : await source.read();
  return openInput(input, overrides);
}

export async function openJpeg(source: Source): Promise<Decoder> {
  // Some cameras leave out only the end marker. With one added, missing rows show as a warning.
  async function decodeMended(): Promise<Sharp> {
    return sharp(Buffer.concat([await source.read(), END_OF_JPEG]), { ...OPTIONS, failOn: 'warning' });
  }
  return { ...(await openNative(source)), decodeMended };
}

/** An HDR screenshot names its colours in a "cICP" chunk, which outranks its profile. */
export async function openPng(source: Source): Promise<Decoder> {
  const head = Buffer.from(await source.read(PNG_HEAD_BYTES));
  const chunk = head.indexOf('\0\0\0\x04cICP');
  if (chunk < 0) return openNative(source);
  const [primaries = 0, transfer = 0] = head.subarray(chunk + 8);
  const conversion = (await import('../../schema/images/colour-codes.ts')).conversionFor({
    primaries,
    transfer,
  });
  return { ...(await openNative(source, { ignoreIcc: conversion.toSrgb !== undefined })), ...conversion };
}

/** One picture file whose header has been read. Its size is that of the upright picture. */
export interface Decoder extends Size {
  /** Each follows the file's name and a colon. */
  warnings?: Coded[];
  /** A fresh pipeline of the upright picture. Nothing is decoded before this is called. */
  decode(): Promise<Sharp>;
  /** A second try, for a fault that this format is known to survive. */
  decodeMended?(): Promise<Sharp>;
  /** For a decoder that leaves its pixels in the file's own colours. */
  toSrgb?(pixels: Pixels): Pixels | Promise<Pixels>;
}

/** A sound file that cannot be read. The message gives the cause and the fix, and follows the file's name and a colon. */
export class Unsupported extends CodedError {}
