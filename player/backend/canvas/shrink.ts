import { strFromU8 } from 'fflate';
import type { Content } from '../../../schema/pack/contents.ts';
import { release } from './canvas.ts';
import { toBitmap } from './picture.ts';

/** Each frame of an animation has one of these before it. */
const FRAME_CONTROL = '\x21\xf9\x04';

/** Swaps a still GIF for a WebP, if this browser writes one that is smaller and has the very same pixels. */
export async function shrink(image: Content): Promise<Content> {
  if (image.mediaType !== 'image/gif') return image;
  if (strFromU8(image.bytes, true).split(FRAME_CONTROL).length > 2) return image;
  const original = draw(await toBitmap(image.bytes, 'GIF'));
  const webp = await original.canvas.convertToBlob({ type: 'image/webp', quality: 1 });
  if (webp.type !== 'image/webp' || webp.size >= image.bytes.length) return image;
  const [before, after] = [pixelsOf(original), pixelsOf(draw(await createImageBitmap(webp)))];
  const isSame = before.every((value, at) => value === after[at]);
  return isSame ? { bytes: new Uint8Array(await webp.arrayBuffer()), mediaType: webp.type } : image;
}

function draw(bitmap: ImageBitmap): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new Error('There is no canvas.');
  context.drawImage(bitmap, 0, 0);
  release(bitmap);
  return context;
}

function pixelsOf(context: OffscreenCanvasRenderingContext2D): Uint8ClampedArray {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}
