// The file in which a zip keeps its collection. It is not named like a lock file, which unzipping could overwrite.
import { aboutOf, type Collection, isCollection } from '../api/collection.ts';
import { decodeText } from '../decode.ts';
import { InputError } from '../errors.ts';
import { coded } from '../messages/coded.ts';

export const COLLECTION_FILE = 'puzzles.pack.json';

const VERSION = 1;

export function formatCollection({ puzzles, ...about }: Collection): string {
  return `${JSON.stringify({ version: VERSION, ...aboutOf(about), puzzles }, undefined, 2)}\n`;
}

/** Throws for a damaged file, since to pass over it would open every door. */
export function parseCollection(bytes: Uint8Array): Collection {
  const stored = parseJson(decodeText(bytes).text);
  const version = stored?.version;
  if (version === VERSION && isCollection(stored)) return { ...aboutOf(stored), puzzles: stored.puzzles };
  throw new InputError(
    coded(Number(version) > VERSION ? 'packNewer' : 'packDamaged', { file: COLLECTION_FILE }),
  );
}

export function parseJson(text: string): { version?: unknown } | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
