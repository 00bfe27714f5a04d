import type { Pictures, Source } from './pictures.ts';

/** Sharp enough to crop by on any screen. */
const PREVIEW_PIXELS = 1200;

/** A small, upright JPEG of a picture, as a maker will see it. */
export async function previewOf(source: Source, pictures: Pictures): Promise<Uint8Array> {
  const { width, height, isDrawing, render } = await pictures.open(source);
  const scale = Math.min(isDrawing ? Infinity : 1, PREVIEW_PIXELS / Math.max(width, height));
  const pixels = await render({
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    fit: 'fill',
  });
  return pictures.encode(pixels, { format: 'jpeg', keepsColourEdges: false });
}
