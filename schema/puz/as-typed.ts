import { readDraft } from './draft.ts';
import { readEntries } from './entries.ts';
import { readKeys } from './keys.ts';
import type { Puzzle } from './puzzle.ts';
import type { Reading } from './read.ts';

/** The puzzle of a file whose only errors are in its images, with their paths as typed. */
export function puzzleAsTyped({ diagnostics, lines }: Reading): Puzzle | undefined {
  if (diagnostics.some(({ severity, code }) => severity === 'error' && !code.startsWith('image-')))
    return undefined;
  const keys = readKeys(readEntries(lines).entries, []);
  if (!keys) return undefined;
  const { values, images } = readDraft(keys, []);
  const tiles: string[] = [];
  for (const { tile, typed } of images) if (tile !== undefined) tiles[tile - 1] = typed;
  return { ...values, ...(tiles.length > 0 && { tiles }) } as unknown as Puzzle;
}
