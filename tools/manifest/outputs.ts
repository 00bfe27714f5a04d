// A built puzzle's files: what they are made from, how they are made, and whether they still stand.

import { lstatSync, readFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { factsOf, loadMaker } from '../../schema/kinds/kinds.ts';
import type { Files, Made } from '../../schema/make/maker.ts';
import { DEDICATION_KEYS, dedicationOf } from '../../schema/make/maker.ts';
import { type Result, runRecipe } from '../../schema/make/recipe.ts';
import { revise } from '../../schema/make/revise.ts';
import { printable } from '../../schema/messages/wording.ts';
import { type Puzzle, pictureOf } from '../../schema/puz/puzzle.ts';
import { versioned } from '../../schema/puz/version.ts';
import { writePuz } from '../../schema/puz/write.ts';
import { puzPath } from '../library/names.ts';
import { openExisting } from '../library/open.ts';
import { platform } from '../picture/platform.ts';
import { fileSource } from '../system/file-source.ts';
import { isPresent } from '../system/files.ts';
import type { BuiltPuzzle, Inputs } from './lock-file.ts';
import { digestOf, type SourceDigests } from './originals.ts';
import type { ListedPuzzle } from './read.ts';

/**
 * Rejects with an InputError if the source cannot be read. Its path is left out, so that it may be moved.
 * A source that is absent counts as what `before` was built from.
 */
export async function inputsOf(
  library: string,
  listed: ListedPuzzle,
  digests: SourceDigests,
  before: BuiltPuzzle | undefined,
): Promise<Inputs> {
  const { source, options, isAbsent } = listed;
  return {
    source: isAbsent
      ? before?.from?.source
      : source && (await digests.of(resolve(library, source), printable(source))),
    options: digestOfOptions(listed),
    texts: digestOf(sortedJson(dedicationOf(options))),
  };
}

function digestOfOptions({ kind, source, options }: ListedPuzzle, instead: object = {}): string {
  // A list's ending says how it is read.
  const ending = source && extname(source).toLowerCase();
  return digestOf(sortedJson({ ...withoutTexts(options), ...instead, kind, ending }));
}

/** Why a puzzle has to be made, as the end of a sentence. Undefined if it is up to date. */
export function whyStale(
  library: string,
  inputs: Inputs,
  built: BuiltPuzzle | undefined,
): string | undefined {
  if (!built?.from) return 'it has not been built';
  if (built.from.source !== inputs.source) return 'its source has changed';
  if (built.from.options !== inputs.options) return 'its options have changed';
  if (built.from.texts !== inputs.texts) return 'its texts have changed';
  const changed = Object.keys(built.files).find((path) => digestAt(library, path) !== built.files[path]);
  return (
    changed && `${printable(changed)} is ${digestAt(library, changed) ? 'not as it was built' : 'missing'}`
  );
}

/** The files that `build` wrote and nobody has changed since. Only these may be deleted. */
export function intactFiles(library: string, built: Pick<BuiltPuzzle, 'files'> | undefined): string[] {
  const files = built?.files ?? {};
  return Object.keys(files).filter((path) => digestAt(library, path) === files[path]);
}

export function recordOf({ name, opens }: ListedPuzzle, from: Inputs, { puzzle, files }: Made): BuiltPuzzle {
  const written = [[puzPath(name), writePuz(puzzle)] as const, ...files];
  const digests = written.map(([path, content]) => [path, digestOf(content)]);
  return { name, opens, from, files: Object.fromEntries(digests) };
}

/** Makes a puzzle in memory. `before` is what was last built for its entry, under whatever name. */
export async function makeListed(
  library: string,
  listed: ListedPuzzle,
  inputs: Inputs,
  before: BuiltPuzzle | undefined,
): Promise<Made> {
  const reused = before && (await reuseImages(library, listed, inputs, before));
  if (reused) return reused;
  if (!listed.isAbsent) return runListed(library, listed);
  const damage = before?.from && whyStale(library, before.from, before);
  if (damage)
    throw new InputError(
      'originalNeeded',
      `${damage}, and ${printable(listed.source ?? '')} is not on this computer to make it again. Restore that file from git, or copy the original here.`,
    );
  throw new InputError(
    'originalNeeded',
    `${printable(listed.source ?? '')} is not on this computer, and this change needs it. Copy it here, or build where it is. New texts and days need no original, and nor does renaming with "edit".`,
  );
}

/** Images that an earlier release built gain their sharp picture, if the source is at hand and matches them. */
export async function withSharpPicture(library: string, listed: ListedPuzzle, made: Made): Promise<Made> {
  const { kind, source } = listed;
  if (!factsOf(kind).picturePath || pictureOf(made.puzzle) || !source || !isPresent(resolve(library, source)))
    return made;
  const again = await runListed(library, listed, made);
  return again.isRenewed ? { ...again, warnings: made.warnings } : made;
}

async function runListed(
  library: string,
  { kind, name, source, options }: ListedPuzzle,
  old?: Files,
): Promise<Result> {
  const file = source === undefined ? undefined : fileSource(resolve(library, source), printable(source));
  return runRecipe({ kind, name, source: file, options, old }, platform);
}

/**
 * New texts, a new name or a new language keep the images. Another platform would encode them to other bytes, and
 * that would start a new leaderboard.
 */
async function reuseImages(
  library: string,
  listed: ListedPuzzle,
  inputs: Inputs,
  before: BuiltPuzzle,
): Promise<Made | undefined> {
  const { name, options } = listed;
  if (!before.from || whyStale(library, { ...before.from, source: inputs.source }, before)) return undefined;
  const old = await openExisting(join(library, puzPath(before.name)));
  let puzzle: Puzzle | undefined = old.puzzle;
  if (inputs.options !== before.from.options) {
    const { language } = old.puzzle;
    if (digestOfOptions(listed, { language }) !== before.from.options) return undefined;
    const maker = await loadMaker(puzzle.kind);
    puzzle = (await revise(old, maker, { language: options.language ?? null })).revised?.puzzle;
  }
  if (!puzzle) return undefined;
  const texts = dedicationOf(options);
  // The classic format has no line for a text.
  if (puzzle.version === undefined && Object.keys(texts).length > 0) puzzle = versioned(puzzle);

  const move = (path: string): string =>
    path
      .replace(`Images/${before.name}/`, `Images/${name}/`)
      .replace(`/${before.name}_thumbnail.`, `/${name}_thumbnail.`);
  const images = Object.keys(before.files).filter((path) => path !== puzPath(before.name));
  const moved = JSON.parse(JSON.stringify(withoutTexts(puzzle)), (_, value) =>
    images.includes(value) ? move(value) : value,
  );
  return {
    puzzle: { ...moved, name, ...texts } as Puzzle,
    files: new Map(images.map((path) => [move(path), readFileSync(join(library, path))])),
    warnings: [],
  };
}

function withoutTexts(values: object): object {
  const isText = (key: string): boolean => DEDICATION_KEYS.some((text) => text === key);
  return Object.fromEntries(Object.entries(values).filter(([key]) => !isText(key)));
}

function digestAt(library: string, path: string): string | undefined {
  const file = join(library, path);
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? digestOf(readFileSync(file)) : undefined;
}

function sortedJson(values: object): string {
  return JSON.stringify(values, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
