import sharp, { type SharpOptions } from 'sharp';
import { toPixels } from './pixels.ts';

/** libjpeg only warns of lost pixels, as it does of the stray bytes that sound files have. */
const LOST_PIXELS = /Corrupt JPEG data: (bad|premature|found marker)/;

/** Whether an image decodes to its end. Await each call: libvips keeps one error message for all its threads. */
export async function decodes(bytes: Uint8Array): Promise<boolean> {
  const warning = await complaintAbout(bytes, 'warning');
  if (warning === undefined) return true;
  return !LOST_PIXELS.test(warning) && (await complaintAbout(bytes, 'truncated')) === undefined;
}

/** Shrinking on the way keeps a large picture out of memory. */
function complaintAbout(bytes: Uint8Array, failOn: SharpOptions['failOn']): Promise<string | undefined> {
  const image = sharp(bytes, { failOn }).resize(32, 32, { fit: 'fill' });
  return toPixels(image).then(() => undefined, String);
}
