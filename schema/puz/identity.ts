import { factsOf } from '../kinds/kinds.ts';
import type { Puzzle } from './puzzle.ts';

/** SHA-256 as lower-case hex, of bytes or of a text's UTF-8. Node and the browser each bring their own. */
export type Sha256 = (data: Uint8Array | string) => string;

const ID_LENGTH = 32;

/** The hash under which scores and saves are kept. Names, texts, paths and the thumbnail are no part of it. */
export function identify(
  { puzzle, images }: { puzzle: Puzzle; images: ReadonlyMap<string, { bytes: Uint8Array }> },
  sha256: Sha256,
): string {
  const essence = factsOf(puzzle.kind).essence(puzzle);
  const pictures = essence.images.map((path) => sha256(images.get(path)?.bytes ?? ''));
  return sha256(JSON.stringify([puzzle.kind, essence.values, pictures])).slice(0, ID_LENGTH);
}
