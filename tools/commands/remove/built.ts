// A built puzzle leaves the manifest, and returns to it, in the same swap as its files. The YAML code loads only then.
import { join } from 'node:path';
import { puzPath } from '../../library/names.ts';
import type { Change } from '../../library/swap.ts';
import type { Undo } from '../../manifest/edit.ts';
import { isPresent } from '../../system/files.ts';
import type { Removal } from './trash.ts';

export async function planManifestRemoval(
  library: string,
  names: string[],
): Promise<{ change: Change; undoFor(path: string): Undo | undefined }> {
  const { alongside, undo } = await (await import('../../manifest/edit.ts')).planRemoval(library, names);
  return {
    change: replacing(library, alongside()),
    undoFor: (path) => (names.map(puzPath).includes(path) ? undo : undefined),
  };
}

export async function planManifestReturn(library: string, removals: Removal[]): Promise<Change[]> {
  const built = removals.flatMap(({ manifest, path }) => (manifest ? { ...manifest, path } : []));
  const [first] = built;
  if (!first) return [];
  const puzzles = built.flatMap(({ puzzles, path }) =>
    puzzles.filter(({ built }) => puzPath(built.name) === path),
  );
  // The manifest's earlier text comes back only along with all of the puzzles that left it, and no others.
  const isWholeRemoval =
    built.every(({ after }) => after === first.after) && built.length === first.puzzles.length;
  const undo = isWholeRemoval
    ? first
    : { ...first, after: '', puzzles: puzzles.sort((a, b) => a.entry - b.entry) };
  const { alongside } = await (await import('../../manifest/edit.ts')).planRestore(library, undo);
  return [replacing(library, alongside())];
}

function replacing(library: string, files: Map<string, string>): Change {
  const present = [...files.keys()].filter((path) => isPresent(join(library, path)));
  return { remove: present.map((path) => ({ path })), add: files };
}
