// What `edit` and `remove` do to a built puzzle. The manifest and its lock file change in the same transaction as its files.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../../schema/decode.ts';
import { isError } from '../../schema/diagnostic.ts';
import { InputError, locatedIn } from '../../schema/errors.ts';
import type { Made } from '../../schema/make/maker.ts';
import { optionSchemasOf } from '../../schema/make/option-schemas.ts';
import { readOptions } from '../../schema/make/options.ts';
import { quote } from '../../schema/messages/wording.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { puzPath } from '../library/names.ts';
import type { Transaction } from '../library/transaction.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { withPlaces } from './build.ts';
import { changeManifest, removeEntry, restoreEntry, restoreMatches, setKeys, sharedKeys } from './entries.ts';
import { type BuiltPuzzle, byName, lockFor, MANIFEST, readLock, writeLock } from './lock-file.ts';
import { digestOf, SourceDigests } from './originals.ts';
import { inputsOf, intactFiles, makeListed, recordOf, withSharpPicture } from './outputs.ts';
import { type ListedPuzzle, type Manifest, parseManifest, readManifest } from './read.ts';
import { pathFrom } from './sources.ts';

export interface Plan {
  /** The files that `build` wrote for this puzzle and nobody has changed since. */
  own: string[];
  /** Writes the new manifest and lock file. */
  writeTo(transaction: Transaction): void;
}

export interface Changes {
  name?: string;
  /** From the current folder. */
  source?: string;
  kind?: Kind;
  /** As people type them. Null or an empty text clears one. */
  options?: Record<string, unknown>;
}

/** All that undoing a removal needs. It is stored as JSON. */
export interface Undo {
  version: 1;
  /** The manifest's text before the removal, and the digest of its text after. Of several puzzles, one has these. */
  before?: string;
  after?: string;
  /** In the manifest's order. A single entry has its `text`, and a file of a batch its `match`. */
  puzzles: { built: BuiltPuzzle; entry: number; text?: string; match?: string }[];
}

export async function builtRecipe(
  library: string,
  name: string,
): Promise<Pick<ListedPuzzle, 'kind' | 'source' | 'options'>> {
  const { kind, source, options } = findListed(library, await openManifest(library), name);
  return { kind, source: source && resolve(library, source), options };
}

export async function planEdit(
  library: string,
  name: string,
  changes: Changes,
): Promise<Plan & { made: Made }> {
  const manifest = await openManifest(library);
  const old = findListed(library, manifest, name);
  const keys = await keysFor(library, old, changes);
  const records = recordsOf(library, manifest);
  const text = changeManifest(manifest.text, (document) => setKeys(document, old, keys));
  const changed = await checked(library, text, records.values());
  const index = manifest.puzzles.indexOf(old);
  const listed = changed.puzzles[index] as ListedPuzzle;
  checkOthersUnchanged(manifest.puzzles.toSpliced(index, 1), changed.puzzles.toSpliced(index, 1));

  const before = records.get(name);
  const inputs = await inputsOf(library, listed, new SourceDigests(library), before);
  const made = await withSharpPicture(library, listed, await makeListed(library, listed, inputs, before));
  return {
    made,
    own: intactFiles(library, before),
    writeTo: (transaction) => write(transaction, manifest, changed, [name], [recordOf(listed, inputs, made)]),
  };
}

async function keysFor(
  library: string,
  old: ListedPuzzle,
  changes: Changes,
): Promise<Record<string, unknown>> {
  const { name, source, kind = old.kind } = changes;
  const given = Object.entries(changes.options ?? {}).filter(([, value]) => value !== undefined);
  const fits = ([key]: [string, unknown]): boolean => optionSchemasOf(kind).has(key);
  const current = Object.entries(old.options);
  const cleared = given.filter(([, value]) => value === null || value === '').map(([key]) => key);
  const wanted = [...current.filter(fits), ...given].filter(([key]) => !cleared.includes(key));
  const options = await readOptions(kind, Object.fromEntries(wanted));
  const isGiven = ([key]: [string, unknown]): boolean => given.some(([other]) => other === key);
  return {
    ...(kind !== old.kind && { kind }),
    // The name would otherwise follow the new source's.
    ...(source !== undefined && { source: pathFrom(library)(resolve(source)), name: old.name }),
    ...(name !== undefined && { name }),
    ...Object.fromEntries(current.filter((option) => !fits(option)).map(([key]) => [key, undefined])),
    ...Object.fromEntries(Object.entries(options).filter(isGiven)),
    // A key with no value also turns off a default.
    ...Object.fromEntries(cleared.map((key) => [key, null])),
  };
}

/** Takes built puzzles out of the manifest. Resolves to what brings each back, by the path of its .puz file. */
export async function removeEntries(
  transaction: Transaction,
  names: readonly string[],
): Promise<Map<string, Undo>> {
  const { root: library } = transaction;
  const manifest = await openManifest(library);
  const records = recordsOf(library, manifest);
  const leaving = new Set(names);
  const puzzles: Undo['puzzles'] = [];
  const text = changeManifest(manifest.text, (document) => {
    // From the end, so that the indexes of the others hold.
    for (const { name, entry, match } of manifest.puzzles
      .filter(({ name }) => leaving.has(name))
      .toReversed()) {
      const built = records.get(name) ?? { name, files: {} };
      puzzles.unshift({ built, entry, match, text: removeEntry(document, { entry, match }) });
    }
  });
  const changed = await checked(
    library,
    text,
    [...records.values()].filter(({ name }) => !leaving.has(name)),
  );
  checkOthersUnchanged(
    manifest.puzzles.filter(({ name }) => !leaving.has(name)),
    changed.puzzles,
  );
  write(transaction, manifest, changed, names, []);
  const whole = { before: manifest.text, after: digestOf(text), puzzles };
  return new Map(
    puzzles.map((puzzle, index) => [
      puzPath(puzzle.built.name),
      { version: 1, ...(index === 0 ? whole : { puzzles: [puzzle] }) },
    ]),
  );
}

export async function restoreEntries(
  transaction: Transaction,
  undos: ReadonlyMap<string, Undo>,
): Promise<void> {
  const manifest = await openManifest(transaction.root);
  const puzzles = [...undos]
    .flatMap(([path, undo]) => undo.puzzles.filter(({ built }) => puzPath(built.name) === path))
    .sort((a, b) => a.entry - b.entry);
  // The earlier text comes back only along with all of the puzzles that left it, and no others.
  const digest = digestOf(manifest.text);
  const whole = [...undos.values()].find(
    (undo) =>
      undo.after === digest &&
      undo.puzzles.length === puzzles.length &&
      undo.puzzles.every(({ built }) => undos.has(puzPath(built.name))),
  );
  const text =
    whole?.before ??
    changeManifest(manifest.text, (document) => {
      for (const { entry, text } of puzzles) if (text !== undefined) restoreEntry(document, entry, text);
      restoreMatches(
        document,
        puzzles.flatMap(({ match }) => match ?? []),
      );
    });
  const records = puzzles.map(({ built }) => built);
  const changed = await checked(transaction.root, text, [
    ...recordsOf(transaction.root, manifest).values(),
    ...records,
  ]);
  write(transaction, manifest, changed, [], records);
}

function manifestOf(library: string): string {
  return join(library, MANIFEST);
}

/** With the sources that an older lock file lacks. */
function recordsOf(library: string, manifest: Manifest): Map<string, BuiltPuzzle> {
  return byName(lockFor(manifest, byName(readLock(manifestOf(library)).puzzles)).puzzles);
}

async function openManifest(library: string): Promise<Manifest> {
  const manifest = await readManifest(manifestOf(library));
  const errors = withPlaces(typedPath(manifestOf(library)), manifest.diagnostics.filter(isError));
  if (errors.length === 0) return manifest;
  throw new InputError(
    'invalidManifest',
    [`This puzzle is built from ${MANIFEST}. Mend that first:`, ...errors].join('\n'),
    { diagnostics: locatedIn(manifestOf(library), manifest.diagnostics.filter(isError)) },
  );
}

function findListed(library: string, manifest: Manifest, name: string): ListedPuzzle {
  const listed = manifest.puzzles.find((puzzle) => puzzle.name === name);
  if (listed) return listed;
  throw new InputError(
    'notBuilt',
    `${MANIFEST} no longer lists ${quote(name)}. First run: ${commandLine('build', typedPath(manifestOf(library)))}`,
  );
}

async function checked(library: string, text: string, built: Iterable<BuiltPuzzle>): Promise<Manifest> {
  const manifest = await parseManifest(text, library, [...built]);
  const error = manifest.diagnostics.find(isError);
  if (error)
    throw new InputError(
      'invalidManifest',
      `This change would leave a fault in ${MANIFEST}: ${error.message}`,
    );
  return manifest;
}

/** Entries can share keys through YAML's anchors. */
function checkOthersUnchanged(before: ListedPuzzle[], after: ListedPuzzle[]): void {
  const meaning = (puzzles: ListedPuzzle[]): object => puzzles.map(({ at: _, entry: __, ...rest }) => rest);
  if (!isDeepStrictEqual(meaning(before), meaning(after))) throw sharedKeys();
}

function write(
  transaction: Transaction,
  manifest: Manifest,
  changed: Manifest,
  leaving: readonly string[],
  arriving: readonly BuiltPuzzle[],
): void {
  const path = manifestOf(transaction.root);
  if (decodeText(readFileSync(path)).text !== manifest.text)
    throw new InputError('manifestChanged', `${MANIFEST} was changed meanwhile. Try again.`);
  const built = byName(readLock(path).puzzles);
  for (const name of leaving) built.delete(name);
  for (const puzzle of arriving) built.set(puzzle.name, puzzle);
  transaction.rewrite(MANIFEST, changed.text);
  writeLock(transaction, path, lockFor(changed, built));
}
