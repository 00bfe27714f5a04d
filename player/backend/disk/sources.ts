import { type Diagnostic, isError, summariseErrors } from '../../../schema/diagnostic.ts';
import { mediaTypeOf } from '../../../schema/images/sniff.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { identify } from '../../../schema/puz/identity.ts';
import type { LoadedImage } from '../../../schema/puz/load-images.ts';
import {
  type FileTree,
  foldName,
  isPuzName,
  mayHoldPuzzles,
  nameOf,
} from '../../../schema/puz/paths/file-tree.ts';
import { type Reading, readPuz } from '../../../schema/puz/read.ts';
import { PlayerError } from '../../errors.ts';
import { sha256 } from '../sha256.ts';
import { type Files, memoryTree, treePath } from './memory-tree.ts';
import type { Picture, StoredPuzzle } from './stored-puzzles.ts';

/** A .puz file among the files that came with it. */
export interface PuzzleSource {
  /** What messages call it, such as "pack.zip/puzzles/mario.puz". */
  label: string;
  /** Whether the names of those files may have been misread. */
  hasDoubtfulNames?: boolean;
  read(): Promise<Reading>;
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The puzzles among `files`, whose labels start with `origin` if there is one. */
export function sourcesIn(files: Files, origin?: string): PuzzleSource[] {
  const tree = memoryTree(files);
  const hasDoubtfulNames = [...files.values()].some(({ isNameDoubtful }) => isNameDoubtful);
  return [...files.keys()]
    .filter((path) => isPuzName(nameOf(path)) && path.split('/').slice(0, -1).every(mayHoldPuzzles))
    .sort(inNaturalOrder)
    .map((path) => ({
      label: origin ? origin + path : path.slice(1),
      hasDoubtfulNames,
      read: () => read(path, files, tree),
    }));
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

export async function readToStore(source: PuzzleSource): Promise<StoredPuzzle> {
  const { sound, diagnostics } = await source.read();
  if (!sound) throw refusalOf(source, diagnostics);
  const { puzzle, images } = sound;
  const id = identify(sound, sha256);
  // Two gifts may share a picture and differ in their message.
  const address = `disk/${sha256(id + JSON.stringify(puzzle)).slice(0, 16)}`;
  const pictures = new Map([...images].map(([path, image]) => [path, pictureOf(image)]));
  return { version: 1, address, id, puzzle, pictures };
}

export function pictureOf({ bytes, format }: LoadedImage): Picture {
  return { bytes, type: mediaTypeOf(format) };
}

export function refusalOf(
  { label, hasDoubtfulNames }: PuzzleSource,
  diagnostics: readonly Diagnostic[],
): PlayerError {
  const first = diagnostics.find(isError);
  const problem = { code: 'invalidPuzzle', message: summariseErrors(label, diagnostics) };
  const reason =
    first?.code === 'image-missing'
      ? coded(hasDoubtfulNames ? 'zipNamesUnclear' : 'chooseBoth', { problem })
      : problem;
  return new PlayerError(reason, `${label}:${first?.line}`);
}
