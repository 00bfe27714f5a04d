import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { isPresent, leadsInto, removeFile, removeFolder } from '../system/files.ts';
import { sha256, sha256OfFile } from '../system/sha256.ts';
import { type Content, stage } from '../system/write.ts';
import { STATE_FOLDER } from './state.ts';

/** Paths here are relative to the library, with forward slashes. */
export const SWAP_FOLDER = `${STATE_FOLDER}/swap`;
const JOURNAL = `${SWAP_FOLDER}/journal.json`;

/** A file that leaves: to `keepAt`, or else for good. */
export interface Departure {
  path: string;
  keepAt?: string;
}

export interface Arrival {
  content: Content;
  mode?: number;
}

/** A staged file has its SHA-256, by which a change that someone makes after its arrival is noticed. */
type Move = [from: string, to: string, digest?: string];

interface Journal {
  version: 1;
  moves: Move[];
}

/** Where files are kept that had to make way, and are not ours to delete. */
export function newAsideFolder(name: string): string {
  return `${STATE_FOLDER}/replaced/${name}-${new Date().toISOString().replaceAll(':', '.')}`;
}

/**
 * Removes files and then adds files, in their order, and in full or not at all. New files are staged, a journal
 * lists the renames that swap them in, and deleting the journal commits. It is synchronous so that no signal handler
 * can run halfway through. The caller holds the library's lock.
 */
export function swap(library: string, remove: Departure[], add: Map<string, Arrival>): void {
  const moves = remove.map(
    ({ path, keepAt }, index): Move => [path, keepAt ?? `${SWAP_FOLDER}/old-${index}`],
  );
  // Waiting for the disk is worth its time only when a power cut could cost an old puzzle.
  const flush = remove.length > 0;
  try {
    mkdirSync(join(library, SWAP_FOLDER), { recursive: true });
    for (const [path, { content, mode }] of add) {
      const staged = `${SWAP_FOLDER}/new-${moves.length}`;
      stage(join(library, staged), content, { flush, mode });
      moves.push([staged, path, sha256(content)]);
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
    // Someone has gone on from a swap that lacked only its commit, so it stands.
    if (!isChangedSince(library, moves.at(-1))) undo(library, moves);
    removeFile(join(library, JOURNAL));
    removeEmptyFolders(
      library,
      moves.map(([, to]) => to),
    );
  }
  removeFolder(join(library, SWAP_FOLDER));
}

/** A file that someone has saved since the kill stays where it is, and the one that it displaces is set aside. */
function undo(library: string, moves: Move[]): void {
  const aside = newAsideFolder('interrupted');
  const rename = (from: string, to: string): void => {
    checkInside(library, [[from, to]]);
    mkdirSync(dirname(join(library, to)), { recursive: true });
    renameSync(join(library, from), join(library, to));
  };
  for (const move of moves.toReversed()) {
    const [from, to] = move;
    if (!isPresent(join(library, to))) continue;
    if (!isPresent(join(library, from))) {
      if (!isChangedSince(library, move)) rename(to, from);
    } else if (to.startsWith(`${SWAP_FOLDER}/`)) rename(to, `${aside}/${from}`);
  }
}

/** Whether a staged file has arrived and been changed since. An older journal has only its own time to tell by. */
function isChangedSince(library: string, [from = '', to = '', digest]: Move | [] = []): boolean {
  const file = join(library, to);
  if (!from.startsWith(`${SWAP_FOLDER}/`) || isPresent(join(library, from)) || !isPresent(file)) return false;
  if (digest) return sha256OfFile(file) !== digest;
  return lstatSync(file).mtimeMs > lstatSync(join(library, JOURNAL)).mtimeMs;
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
  for (const folder of foldersOf(moves.flatMap((move) => [move[0], move[1]]))) {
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
