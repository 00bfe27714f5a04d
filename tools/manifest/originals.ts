// The files that a collection is made from: what they hold, and which of them are only absent from this computer.
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { makeStateFolder, statePath } from '../library/state.ts';
import { fileSource } from '../system/file-source.ts';
import { isPresent, stampOf } from '../system/files.ts';
import { sha256, sha256OfFile } from '../system/sha256.ts';
import { writeWhole } from '../system/write.ts';
import type { BuiltPuzzle } from './lock-file.ts';

/** Git takes a file for text, and may change its line ends, if this many bytes hold no zero. */
const SNIFFED_BYTES = 8000;
/** Some disks keep times no finer than this, so a file this new could change again and keep its stamp. */
const SETTLED_MS = 2000;

export const GITIGNORE = '.gitignore';
export const GIT_HEADING =
  '# puzzle-tools keeps originals and unused lists out of git. "build" rewrites these lines, so add yours below them.';

/** Whether `init` has made git ignore the library's originals. */
export function keepsOriginalsOut(library: string): boolean {
  const file = join(library, GITIGNORE);
  return isPresent(file) && lstatSync(file).isFile() && readFileSync(file, 'utf8').includes(GIT_HEADING);
}

/**
 * The sources that the lock file records, and that are not here because git does not carry them. Their puzzles stand.
 * One that a build on this computer has seen was deleted or moved, unless git itself may have taken it away.
 * Paths start at the library.
 */
export class AbsentSources {
  /** The files of folders and patterns. */
  readonly matches: string[];
  private readonly library: string;
  private readonly unrecorded: Set<string>;
  private readonly sources: Map<string, string>;
  private readonly recorded: Set<string>;
  private seen: Known | undefined;
  private isKeptOut: boolean | undefined;

  constructor(library: string, lock: readonly BuiltPuzzle[]) {
    this.library = library;
    const built = lock.filter(({ from }) => from?.source);
    this.unrecorded = new Set(built.flatMap(({ name, source, match }) => (source || match ? [] : name)));
    const sources = built.flatMap(({ source, match }) => source ?? match ?? []);
    const matches = built.flatMap(({ match }) => match ?? []);
    this.sources = new Map(
      sources.filter((path) => this.isAbsent(path)).map((path) => [foldName(path), path]),
    );
    this.matches = matches.filter((path) => this.isAbsent(path));
    this.recorded = new Set(matches);
  }

  /** The file that an entry names, as the lock file spells it. An older lock file knows only the puzzle's `name`. */
  find(path: string, name: string): string | undefined {
    return (
      this.sources.get(foldName(path)) ??
      (this.unrecorded.has(name) && !path.includes('*') && this.isAbsent(path) ? path : undefined)
    );
  }

  /** Those of a batch's `absent` files whose puzzles stand, beside the files that are `present`. */
  keep(absent: readonly string[], present: readonly string[]): string[] {
    // A pull takes all of the originals away at once.
    const isWeeded = present.some((path) => this.recorded.has(path));
    const stemOf = (path: string): string => foldName(parse(path).name);
    const replacing = new Set(present.filter((path) => !this.recorded.has(path)).map(stemOf));
    return absent.filter((path) => !(isWeeded && this.wasSeen(path)) && !replacing.has(stemOf(path)));
  }

  private isAbsent(path: string): boolean {
    if (existsSync(resolve(this.library, path))) return false;
    this.isKeptOut ??= keepsOriginalsOut(this.library);
    return this.isKeptOut || !this.wasSeen(path);
  }

  private wasSeen(path: string): boolean {
    this.seen ??= readKnown(cachePath(this.library));
    return resolve(this.library, path) in this.seen;
  }
}

/** The same for a text file whichever line ends git gave it. */
export function digestOf(content: Uint8Array | string): string {
  const bytes =
    typeof content === 'string'
      ? Buffer.from(content)
      : Buffer.from(content.buffer, content.byteOffset, content.length);
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return sha256(bytes);
  return sha256(Buffer.from(bytes.toString('latin1').replace(/\r+\n/g, '\n'), 'latin1'));
}

async function digestOfFile(file: string, label: string): Promise<string> {
  const source = fileSource(file, label);
  const isBinary = (await source.read(SNIFFED_BYTES)).includes(0);
  return (isBinary && sha256OfFile(file)) || digestOf(await source.read());
}

type Known = Record<string, { stamp: string; digest: string }>;

/** The digests of a library's sources, remembered so that a build with nothing to do reads no photo. */
export class SourceDigests {
  private readonly library: string;
  private readonly known: Known;
  private readonly used: Known = {};

  constructor(library: string) {
    this.library = library;
    this.known = readKnown(cachePath(library));
  }

  /** Rejects with an InputError that names the file by `label`. */
  async of(file: string, label: string): Promise<string> {
    const stamp = stampOf(file);
    const known = this.used[file] ?? this.known[file];
    const isKnown = stamp !== '' && known?.stamp === stamp;
    const isSettled = stamp !== '' && Date.now() - statSync(file).ctimeMs > SETTLED_MS;
    const digest = isKnown ? known.digest : await digestOfFile(file, label);
    this.used[file] = { stamp: isKnown || isSettled ? stamp : '', digest };
    return digest;
  }

  async save(): Promise<void> {
    if (isDeepStrictEqual(this.used, this.known)) return;
    makeStateFolder(this.library);
    await writeWhole(cachePath(this.library), JSON.stringify({ version: 1, sources: this.used }));
  }
}

function cachePath(library: string): string {
  return statePath(library, 'source-digests.json');
}

/** Without it a build is slower, and takes no source for deleted. */
function readKnown(file: string): Known {
  try {
    const { version, sources } = JSON.parse(readFileSync(file, 'utf8'));
    return version === 1 ? { ...sources } : {};
  } catch {
    return {};
  }
}
