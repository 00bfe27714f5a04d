import { type FileTree, foldName, isPuzName, mayHoldPuzzles, nameOf } from '../../schema/paths/file-tree.ts';
import { type Reading, readPuz } from '../../schema/puz/read.ts';
import { type Files, memoryTree, treePath } from './memory-tree.ts';

/** A .puz file among the files that came with it. */
export interface PuzzleSource {
  /** What messages call it, such as "pack.zip/puzzles/mario.puz". */
  label: string;
  read(): Promise<Reading>;
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The puzzles among `files`, whose labels start with `origin` if there is one. */
export function sourcesIn(files: Files, origin?: string): PuzzleSource[] {
  const tree = memoryTree(files);
  return [...files.keys()]
    .filter((path) => isPuzName(nameOf(path)) && path.split('/').slice(0, -1).every(mayHoldPuzzles))
    .sort(inNaturalOrder)
    .map((path) => ({ label: origin ? origin + path : path.slice(1), read: () => read(path, files, tree) }));
}

async function read(path: string, files: Files, tree: FileTree): Promise<Reading> {
  const reading = await readPuz(path, tree);
  const isLoose = path === `/${nameOf(path)}`;
  if (!isLoose || !reading.diagnostics.some(({ code }) => code === 'image-missing')) return reading;
  return readPuz(path, memoryTree(withFoldersRestored(files, reading.named)));
}

/** Files that are picked one by one lose their folders, so `1.gif` or `mario/1.gif` stands for `Images/mario/1.gif`. */
function withFoldersRestored(files: Files, named: readonly string[]): Files {
  const byFoldedPath = new Map([...files].map(([path, file]) => [foldName(path), file]));
  const restored = new Map(files);
  for (const path of named.map(treePath)) {
    if (!path || byFoldedPath.has(foldName(path))) continue;
    const names = foldName(path).split('/');
    const tails = names.map((_, start) => byFoldedPath.get(`/${names.slice(start).join('/')}`));
    const file = tails.find(Boolean);
    if (file) restored.set(path, file);
  }
  return restored;
}
