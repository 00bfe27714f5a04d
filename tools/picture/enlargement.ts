import type { Picture } from './picture.ts';

/** The warnings, one or none, for showing `has` pixels of a picture across `needs` pixels. */
export function warnIfEnlarged(picture: Picture, has: number, needs: number): string[] {
  if (picture.isDrawing || has >= needs) return [];
  return [
    `${picture.label}: the picture is enlarged from ${has} to ${needs} pixels across, so it may look blurry. A larger one would be sharper.`,
  ];
}
