import { join, parse } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import type { Recipe } from '../../../schema/make/maker.ts';
import { readOptions } from '../../../schema/make/options.ts';
import { bytesSource, type Source } from '../../../schema/make/pictures.ts';
import { runRecipe } from '../../../schema/make/recipe.ts';
import { warned, warningsOf } from '../../../schema/messages/coded.ts';
import { distinctNames, puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { checkName, puzPath } from '../../library/names.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../../system/calls.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { isPresent } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { mapOnEveryCore } from './batch.ts';
import { type Destination, openDestination } from './destination.ts';
import { warnOfDropped } from './dropped.ts';
import type { FailedSource, MadePuzzle, MakeAllOptions, MakeAllResult, MakeOptions } from './options.ts';
import { platform } from './platform.ts';
import { noteSource } from './remembered-source.ts';
import { findSources, namedSource } from './sources.ts';

/** Those that are no part of a recipe. */
const OWN_OPTIONS = { name: 'a string', out: 'a path', force: 'true or false', ...WORK_OPTIONS } as const;

/** Makes one puzzle and writes it into a library, whole or not at all. */
export async function make(options: MakeOptions): Promise<MadePuzzle> {
  checkArgument('options', options, 'an object');
  const { source: given, kind = KINDS[0], name, out, force, signal, ...rest } = options;
  checkOptions({ name, out, force, signal }, OWN_OPTIONS);
  const recipe = { kind, options: await readOptions(kind, rest) };
  if (given instanceof Uint8Array && !name)
    throw new UsageError('nameNeeded', 'A puzzle that is made from bytes needs a name.');
  if (given !== undefined && typeof given !== 'string' && !(given instanceof Uint8Array)) {
    throw new UsageError('badArgument', '"source" must be a path or a Uint8Array.');
  }
  const source =
    typeof given === 'string' ? await namedSource(given, kind) : given && bytesSource(given, String(name));
  const safeName = nameFor(source, kind, name);
  const destination = await openDestination(out, force);
  const made = await makeInto(destination, { ...recipe, source, name: safeName }, signal).catch(
    (error: unknown) => {
      throw asInputError(`Cannot write to ${typedPath(destination.library.root)}`, error);
    },
  );
  return { ...made, ...warned([...destination.warnings, ...warningsOf(made)]) };
}

/**
 * Makes a puzzle of each source, on every core. A source is a file, a folder or a pattern.
 * A bad source is listed and passed over. A failing disk ends the batch, since it would fail the rest too.
 */
export async function makeAll(
  sources: readonly string[],
  options: MakeAllOptions = {},
): Promise<MakeAllResult> {
  checkArgument('sources', sources, 'a list of paths');
  checkArgument('options', options, 'an object');
  const { kind = KINDS[0], name, out, force, signal, onProgress, ...rest } = options;
  checkOptions({ name, out, force, signal, onProgress }, OWN_OPTIONS);
  const recipe = { kind, options: await readOptions(kind, rest) };
  const found = await findSources(sources, kind);
  const wanted = sources.length > 0 ? found.sources : [undefined];
  const names = distinctNames(wanted.map((source) => nameFor(source, kind, name)));
  const destination = await openDestination(out, force);

  const total = found.failed.length + wanted.length;
  let done = 0;
  onProgress?.({ done, total });
  for (const failed of found.failed) onProgress?.({ done: ++done, total, failed });

  async function makeOne(source: Source | undefined, index: number): Promise<MadePuzzle | FailedSource> {
    try {
      const made = await makeInto(destination, { ...recipe, source, name: names[index] as string }, signal);
      onProgress?.({ done: ++done, total, made });
      return made;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failed = { source: source?.path ?? '-', message: error.message };
      onProgress?.({ done: ++done, total, failed });
      return failed;
    }
  }

  const outcomes = await mapOnEveryCore(wanted, makeOne).catch((error: unknown) => {
    throw asInputError(`Cannot write to ${typedPath(destination.library.root)}`, error);
  });
  return {
    made: outcomes.filter((outcome) => 'path' in outcome),
    failed: [...found.failed, ...outcomes.filter((outcome) => 'message' in outcome)],
    warnings: [...warned(destination.warnings).warnings, ...found.warnings],
  };
}

function nameFor(source: Source | undefined, kind: Recipe['kind'], asked: string | undefined): string {
  const { nameWithoutSource, source: wanted } = factsOf(kind);
  const usual = source?.path ? parse(source.path).name : (nameWithoutSource ?? (source && 'puzzle'));
  if (usual === undefined)
    throw new UsageError('noSource', `Which ${wanted}? For example: ${commandLine('make', 'photo.jpg')}`);
  return puzzleName(asked === undefined ? usual : asked.replace(/\.puz$/i, ''));
}

async function makeInto(destination: Destination, recipe: Recipe, signal?: AbortSignal): Promise<MadePuzzle> {
  const { library, force } = destination;
  signal?.throwIfAborted();
  checkName(library.root, recipe.name, force, library.survey);
  const { kind, name, options } = recipe;
  const [made, source] = await Promise.all([
    runRecipe(recipe, platform),
    noteSource(library.root, recipe.source),
  ]);
  const isReplacing = force && isPresent(join(library.root, puzPath(name)));
  const dropped = isReplacing ? await warnOfDropped(destination, recipe, made) : [];
  signal?.throwIfAborted();

  const { file, setAside } = await library.transact((transaction) =>
    transaction.install(made, { force, recipe: { kind, options, source } }),
  );
  const kept = setAside
    ? [
        {
          code: 'setAside',
          message: `Replaced files that make had not written are kept in ${typedPath(setAside)}.`,
        },
      ]
    : [];
  return { path: file, puzzle: made.puzzle, ...warned([...made.warnings, ...dropped, ...kept]) };
}
