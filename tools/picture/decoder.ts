import type { Sharp } from 'sharp';
import type { Size } from '../../schema/images/sniff.ts';

/** One picture file whose header has been read. Its size is that of the upright picture. */
export interface Decoder extends Size {
  /** A fresh pipeline of the upright picture. Nothing is decoded before this is called. */
  decode(): Promise<Sharp>;
  /** A second try, for a fault that this format is known to survive. */
  decodeMended?(): Promise<Sharp>;
  /** The ICC profile that the decoded pixels are still in, when the decoder did not apply it. */
  profile?: Buffer;
}
