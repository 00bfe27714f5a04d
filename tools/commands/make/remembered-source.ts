import { resolve } from 'node:path';
import type { Source } from '../../../schema/make/pictures.ts';
import { printable } from '../../../schema/messages/wording.ts';
import type { SourceNote } from '../../library/made-files.ts';
import { pathInLibrary } from '../../library/names.ts';
import { typedPath } from '../../system/command-line.ts';
import { fileSource } from '../../system/file-source.ts';
import { sha256OfFile } from '../../system/sha256.ts';

/** Undefined for bytes, a pipe, or a file that cannot be read. */
export function noteSource(library: string, source: Source | undefined): SourceNote | undefined {
  if (!source?.path) return undefined;
  const sha256 = sha256OfFile(source.path);
  const absolute = resolve(source.path);
  return sha256 ? { relative: pathInLibrary(library, absolute), absolute, sha256 } : undefined;
}

/** Where the source may be now: it either moved with the library, or stayed. */
export function placesOf(library: string, { relative, absolute }: SourceNote): string[] {
  return [...new Set([resolve(library, relative), absolute])];
}

/** The source as it was when the puzzle was made, or the start of a sentence that says why not. */
export function recallSource(library: string, note: SourceNote): Source | string {
  let changed: string | undefined;
  for (const place of placesOf(library, note)) {
    const [sha256, label] = [sha256OfFile(place), printable(typedPath(place))];
    if (sha256 === note.sha256) return fileSource(place, label);
    if (sha256) changed ??= label;
  }
  return changed
    ? `${changed} has changed since the puzzle was made`
    : `${printable(typedPath(note.absolute))} has moved or cannot be read`;
}
