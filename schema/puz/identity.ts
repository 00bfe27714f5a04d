import { textAt } from '../images/cursor.ts';
import { factsOf } from '../kinds/kinds.ts';
import type { Puzzle } from './puzzle.ts';

/** SHA-256 as lower-case hex, of bytes or of a text's UTF-8. Node and the browser each bring their own. */
export type Sha256 = (data: Uint8Array | string) => string;

const ID_LENGTH = 32;

/** Ends an image that has lost its metadata, before the hash that it had. To an AVIF reader, it is a box to skip. */
const NOTE = '\0\0\0\x5cfreepuzzle-tools sha256 ';
const HASH_LENGTH = 64;

/** The hash under which scores and saves are kept. Names, texts, paths and the thumbnail are no part of it. */
export function identify(
  { puzzle, images }: { puzzle: Puzzle; images: ReadonlyMap<string, { bytes: Uint8Array }> },
  sha256: Sha256,
): string {
  const essence = factsOf(puzzle.kind).essence(puzzle);
  const pictures = essence.images.map((path) =>
    hashOfImage(images.get(path)?.bytes ?? new Uint8Array(), sha256),
  );
  return sha256(JSON.stringify([puzzle.kind, essence.values, pictures])).slice(0, ID_LENGTH);
}

/** `image`, marked so that it counts as `original` in an identity. Decoders stop before the mark. */
export function standingFor(original: Uint8Array, image: Uint8Array, sha256: Sha256): Uint8Array {
  const mark = Array.from(NOTE + hashOfImage(original, sha256), (letter) => letter.charCodeAt(0));
  const marked = new Uint8Array(image.length + mark.length);
  marked.set(image);
  marked.set(mark, image.length);
  return marked;
}

function hashOfImage(image: Uint8Array, sha256: Sha256): string {
  const length = NOTE.length + HASH_LENGTH;
  const end = textAt(image, Math.max(0, image.length - length), length);
  return end.startsWith(NOTE) ? end.slice(NOTE.length) : sha256(image);
}
