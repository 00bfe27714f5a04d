import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { didYouMean, listOf, nearest, printable, quote } from '../../schema/messages/wording.ts';
import { type FileTree, isPuzName } from '../../schema/puz/paths/file-tree.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isFolder, isPresent, removeFile, removeFolder, stampOf } from '../system/files.ts';
import { checkOutsidePackage } from '../system/write.ts';
import { hasNotes, type LoggedEdit, listNotes, NOTES, readNote } from './edit-log.ts';
import { nameFinder, nameOfFile } from './names.ts';
import { isForeign, type LibraryPuzzle, openPuzzleFile, PuzzleFileError } from './open.ts';
import { ignoreStateFolder, withLibraryLock } from './state.ts';
import { findPuzzleFiles, LibrarySurvey } from './survey.ts';
import { SWAP_FOLDER, undoUnfinishedSwap } from './swap.ts';
import { Transaction } from './transaction.ts';

/** A file that goes on changing is taken as it is after this many readings. */
const READ_ATTEMPTS = 5;

/**
 * A folder with `puzzles/` and `Images/`, which need not exist yet. Only this class locks and recovers it.
 * Its transactions share what they learn of the other puzzles, so make one for a command or a batch and then drop it.
 */
export class Library {
  /** Absolute. */
  readonly root: string;
  readonly survey: LibrarySurvey;

  constructor(folder: string) {
    this.root = resolve(folder);
    this.survey = new LibrarySurvey(this.root);
  }

  /** Its .puz files, beside `Images/` or one folder down: absolute and sorted. */
  async list(): Promise<string[]> {
    await this.recover();
    return findPuzzleFiles(this.root);
  }

  /**
   * Opens a .puz file, or rejects with a PuzzleFileError. When a puzzle is replaced that file leaves first and
   * arrives last, so a reading during which it stayed the same has not mixed two puzzles.
   */
  async get(path: string, tree?: FileTree): Promise<LibraryPuzzle> {
    const file = resolve(this.root, path);
    for (let attempt = 1; ; attempt++) {
      const stamp = stampOf(file);
      const isFinal = (): boolean => stampOf(file) === stamp || attempt === READ_ATTEMPTS;
      try {
        const puzzle = await openPuzzleFile(file, attempt === 1 ? tree : undefined);
        if (isFinal()) return puzzle;
      } catch (error) {
        if (!(error instanceof PuzzleFileError)) throw error;
        // The fault may be a replacement that is under way, or one that was killed.
        await this.recover();
        if (isFinal()) throw error;
      }
    }
  }

  /** The absolute path of the .puz file that `typed` means: its path, or its name here. */
  async find(typed: string): Promise<string> {
    return (await this.findAll([typed]))[0] as string;
  }

  async findAll(names: readonly string[]): Promise<string[]> {
    await recoverAround(this.root);
    let lookUp: ((typed: string) => Promise<string>) | undefined;
    const found: string[] = [];
    for (const typed of names) {
      await recoverAround(typed);
      if (isPuzName(basename(typed)) && isPresent(typed) && !isFolder(typed)) found.push(resolve(typed));
      else {
        lookUp ??= lookUpAmong(await this.list(), this.root);
        found.push(await lookUp(typed));
      }
    }
    return found;
  }

  /**
   * Runs `work` while nobody else can change the library, and then makes all of the changes that it asked for, or
   * none. Calls may overlap, but `work` must not call this or any other library: it would wait for itself.
   */
  async transact<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    checkOutsidePackage(this.root);
    return withLibraryLock(this.root, async () => {
      undoUnfinishedSwap(this.root);
      const transaction = new Transaction(this.root, this.survey);
      const result = await work(transaction);
      await transaction.commit();
      return result;
    });
  }

  /**
   * Waits for a transaction in progress, or undoes one whose process was killed. Every command comes by here, so this
   * is also where an older state folder gets its .gitignore. Otherwise it writes nothing.
   */
  async recover(): Promise<void> {
    ignoreStateFolder(this.root);
    if (existsSync(join(this.root, SWAP_FOLDER))) await this.transact(() => undefined);
  }

  /**
   * Hands over the edits of each transaction, oldest first, and forgets them. After a crash, the last may come again.
   * `settled` has those of their paths that no later one has touched, so that the file there is the one they left.
   */
  async takeEdits(follow: (edits: LoggedEdit[], settled: string[]) => Promise<void>): Promise<void> {
    if (!hasNotes(this.root)) return;
    await this.transact(async () => {
      const notes = listNotes(this.root).map((file) => ({ file, edits: readNote(file) }));
      const lastOf = new Map(
        notes.flatMap(({ file, edits }) =>
          edits.flatMap(({ from, to }) => [[from, file] as const, [to, file] as const]),
        ),
      );
      for (const { file, edits } of notes) {
        await follow(
          edits,
          edits.map(({ to }) => to).filter((path) => lastOf.get(path) === file),
        );
        removeFile(file);
      }
      removeFolder(join(this.root, NOTES));
    });
  }
}

function lookUpAmong(files: string[], library: string): (typed: string) => Promise<string> {
  const filesNamed = nameFinder(files, library);
  return async (typed) => {
    const named = filesNamed(typed);
    // A crossword that was imported has the name of the other program's file beside it.
    const ours: string[] = [];
    for (const file of named) if (named.length === 1 || !(await isForeign(file))) ours.push(file);
    const found = ours.length > 0 ? ours : named;
    if (found.length === 1) return found[0] as string;
    if (found.length > 1) {
      const paths = found.map((file) => printable(typedPath(file)));
      throw new InputError(
        'ambiguousName',
        `${quote(typed)} could be ${listOf(paths, 'or')}. Give its path.`,
      );
    }
    const hint =
      didYouMean(nearest(nameOfFile(typed).replace(/\.\w+$/, ''), files.map(nameOfFile))) ||
      (files.length > 0
        ? ` To see the names: ${commandLine('list', typedPath(library))}`
        : ' Give the path of a .puz file, or go to the folder that holds puzzles/.');
    throw new InputError(
      'noSuchPuzzle',
      `There is no puzzle ${quote(typed)} in ${printable(library)}.${hint}`,
    );
  };
}

/** Recovers each library that `path` could belong to. A swap that was cut short may have moved that very file aside. */
export async function recoverAround(path: string): Promise<void> {
  for (const up of ['.', '..', '../..']) await new Library(resolve(path, up)).recover();
}
