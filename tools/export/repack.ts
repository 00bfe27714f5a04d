import sharp from 'sharp';
import type { Content, ExportedPuzzle } from './contents.ts';

/** Swaps each GIF for a lossless WebP of the same pixels where that is smaller, as it is for a classic tile. */
export async function repackGifs(puzzle: ExportedPuzzle): Promise<ExportedPuzzle> {
  const images = [...puzzle.images].map(async ([path, image]) => [path, await repack(image)] as const);
  return { ...puzzle, images: new Map(await Promise.all(images)) };
}

async function repack(image: Content): Promise<Content> {
  if (image.mediaType !== 'image/gif') return image;
  // Browsers show some GIFs that sharp refuses; those stay as they are.
  const bytes = await sharp(image.bytes, { animated: true })
    .webp({ lossless: true })
    .toBuffer()
    .catch(() => image.bytes);
  return bytes.length < image.bytes.length ? { bytes, mediaType: 'image/webp' } : image;
}
