import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { isPresent, leadsInto, removeFile, removeFolder } from '../system/files.ts';
import { STATE_FOLDER } from './state.ts';

/** Paths here are relative to the library, with forward slashes. */
export const SWAP_FOLDER = `${STATE_FOLDER}/swap`;
const JOURNAL = `${SWAP_FOLDER}/journal.json`;

export interface Change {
  /** Files that leave, in this order: to `keepAt`, or else for good. */
  remove: { path: string; keepAt?: string }[];
  /** Files that arrive afterwards, in this order. */
  add: Map<string, Uint8Array | string>;
}

type Move = [from: string, to: string];

interface Journal {
  version: 1;
  moves: Move[];
}

/**
 * Makes a change in full or not at all. New files are staged, a journal lists the renames that swap them in,
 * and deleting the journal commits. It is synchronous so that no signal handler can run halfway through.
 * The caller holds the library's lock.
 */
export function swap(library: string, { remove, add }: Change): void {
  const moves = remove.map(
    ({ path, keepAt }, index): Move => [path, keepAt ?? `${SWAP_FOLDER}/old-${index}`],
  );
  // Waiting for the disk is worth its time only when a power cut could cost an old puzzle.
  const flush = remove.length > 0;
  try {
    mkdirSync(join(library, SWAP_FOLDER), { recursive: true });
    for (const [path, content] of add) {
      const staged = `${SWAP_FOLDER}/new-${moves.length}`;
      writeFileSync(join(library, staged), content, { flush });
      moves.push([staged, path]);
    }
    checkInside(library, moves);
    const journal: Journal = { version: 1, moves };
    writeFileSync(join(library, `${JOURNAL}.part`), JSON.stringify(journal), { flush });
    renameSync(join(library, `${JOURNAL}.part`), join(library, JOURNAL));
    for (const folder of foldersOf(moves.map(([, to]) => to)))
      mkdirSync(join(library, folder), { recursive: true });
    for (const [from, to] of moves) renameSync(join(library, from), join(library, to));
    removeFile(join(library, JOURNAL));
  } finally {
    undoUnfinishedSwap(library);
  }
  removeEmptyFolders(
    library,
    remove.map(({ path }) => path),
  );
}

/** Puts back whatever an uncommitted swap moved, and removes the staged files. It may itself be interrupted and run again. */
export function undoUnfinishedSwap(library: string): void {
  if (!existsSync(join(library, SWAP_FOLDER))) return;
  checkInside(library, [[JOURNAL, JOURNAL]]);
  if (existsSync(join(library, JOURNAL))) {
    const moves = readJournal(library);
    checkInside(library, moves);
    for (const [from, to] of moves.toReversed()) {
      if (isPresent(join(library, from)) || !isPresent(join(library, to))) continue;
      mkdirSync(dirname(join(library, from)), { recursive: true });
      renameSync(join(library, to), join(library, from));
    }
    removeFile(join(library, JOURNAL));
    removeEmptyFolders(
      library,
      moves.map(([, to]) => to),
    );
  }
  removeFolder(join(library, SWAP_FOLDER));
}

function readJournal(library: string): Move[] {
  const file = join(library, JOURNAL);
  const text = readFileSync(file, 'utf8');
  try {
    const { version, moves }: Journal = JSON.parse(text);
    if (version === 1 && moves.every(([from, to]) => typeof from === 'string' && typeof to === 'string'))
      return moves;
  } catch {
    // Reported below, like a journal from a newer release.
  }
  throw new InputError(
    'damagedRecord',
    `${file} records an unfinished change that cannot be read. Update puzzle-tools, or move that file's folder away.`,
  );
}

/** A library may come from anyone, so neither a link in it nor its journal may lead a rename outside. */
function checkInside(library: string, moves: Move[]): void {
  for (const folder of foldersOf(moves.flat())) {
    if (!leadsInto(library, join(library, folder))) {
      throw new InputError(
        'outsideLibrary',
        `${join(library, folder)} leads out of the library. Make it an ordinary folder.`,
      );
    }
  }
}

function foldersOf(paths: string[]): Set<string> {
  return new Set(paths.map((path) => dirname(join(path))));
}

/** Removes a puzzle's own folder once it is empty, but never `Images` or `puzzles`. */
function removeEmptyFolders(library: string, paths: string[]): void {
  for (const folder of foldersOf(paths)) {
    if (dirname(folder) === '.') continue;
    try {
      rmdirSync(join(library, folder));
    } catch {
      // It still holds files.
    }
  }
}
