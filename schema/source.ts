import type { ReadBytes } from './images/cursor.ts';

/** The bytes that a puzzle is made from. */
export interface Source {
  /** What messages call it: the path as typed, or an upload's own name. */
  label: string;
  /** Set for a file on disk, which a decoder can then stream. */
  path?: string;
  /** Rejects with an InputError that names the source. */
  read: ReadBytes;
}

export function bytesSource(bytes: Uint8Array, label: string): Source {
  return { label, read: async (limit = Infinity, start = 0) => bytes.subarray(start, start + limit) };
}
