import type { Sharp } from 'sharp';
import { CodedError } from '../../schema/errors.ts';
import type { Pixels } from '../../schema/images/pixels.ts';
import type { Size } from '../../schema/images/sniff.ts';
import type { Coded } from '../../schema/messages/coded.ts';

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
