import { join, parse } from 'node:path';
import { CodedError, InputError, UsageError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import type { Recipe } from '../../../schema/make/maker.ts';
import { readOptions } from '../../../schema/make/options.ts';
import { chooseKind, kindsFitting, runRecipe } from '../../../schema/make/recipe.ts';
import { warned, warningsOf } from '../../../schema/messages/coded.ts';
import { listOf } from '../../../schema/messages/wording.ts';
import { distinctNames, puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { bytesSource, type Source } from '../../../schema/source.ts';
import type { FailedSource, MadePuzzle } from '../../library/made.ts';
import { checkName, puzPath, sourceInTheWay } from '../../library/names.ts';
import { findSources, kindsForSource, namedSource, noteSource } from '../../library/sources.ts';
import { platform } from '../../picture/platform.ts';
import { mapOnEveryCore } from '../../system/batch.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../../system/calls.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { isPresent, isSameFile } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { type Destination, openDestination, warnOfDropped } from './destination.ts';
import type { MakeAllOptions, MakeAllResult, MakeOptions } from './options.ts';

/** Those that are no part of a recipe. */
const OWN_OPTIONS = { name: 'a string', out: 'a path', force: 'true or false', ...WORK_OPTIONS } as const;

/** Makes one puzzle and writes it into a library, whole or not at all. */
export async function make<K extends Kind = Kind>(
  options: MakeOptions & { kind?: K },
): Promise<MadePuzzle<K>> {
  checkArgument('options', options, 'an object');
  const { source: given, kind, name, out, force, signal, ...rest }: MakeOptions = options;
  checkOptions({ name, out, force, signal }, OWN_OPTIONS);
  if (given instanceof Uint8Array && !name)
    throw new UsageError('nameNeeded', 'A puzzle that is made from bytes needs a name.');
  if (given !== undefined && typeof given !== 'string' && !(given instanceof Uint8Array)) {
    throw new UsageError('badArgument', '"source" must be a path or a Uint8Array.');
  }
  const source =
    typeof given === 'string' ? await namedSource(given) : given && bytesSource(given, String(name));
  const recipe = await recipeFor(source, { kind, name, options: rest });
  const destination = await openDestination(out, force);
  const made = await makeInto(destination, recipe, signal).catch((error: unknown) => {
    throw asInputError(`Cannot write to ${typedPath(destination.library.root)}`, error);
  });
  return { ...made, ...warned([...destination.warnings, ...warningsOf(made)]) } as MadePuzzle<K>;
}

/**
 * Makes a puzzle of each source, on every core. A source is a file, a folder or a pattern.
 * A bad source is listed and passed over. A failing disk ends the batch, since it would fail the rest too.
 */
export async function makeAll<K extends Kind = Kind>(
  sources: readonly string[],
  options?: MakeAllOptions & { kind?: K },
): Promise<MakeAllResult<K>>;
export async function makeAll(
  sources: readonly string[],
  options: MakeAllOptions = {},
): Promise<MakeAllResult> {
  checkArgument('sources', sources, 'a list of paths');
  checkArgument('options', options, 'an object');
  const { kind, name, out, force, signal, onProgress, ...rest } = options;
  checkOptions({ name, out, force, signal, onProgress }, OWN_OPTIONS);
  const { recipes, ...found } = await planBatch(sources, { kind, name, options: rest });
  const destination = await openDestination(out, force);

  const total = found.failed.length + recipes.length;
  let done = 0;
  onProgress?.({ done, total });
  for (const failed of found.failed) onProgress?.({ done: ++done, total, failed });

  async function makeOne(recipe: Recipe): Promise<MadePuzzle | FailedSource> {
    try {
      const made = await makeInto(destination, recipe, signal);
      onProgress?.({ done: ++done, total, made });
      return made;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failed = failureOf(recipe.source, error);
      onProgress?.({ done: ++done, total, failed });
      return failed;
    }
  }

  const outcomes = await mapOnEveryCore(recipes, makeOne).catch((error: unknown) => {
    throw asInputError(`Cannot write to ${typedPath(destination.library.root)}`, error);
  });
  return {
    made: outcomes.filter((outcome) => 'path' in outcome),
    failed: [...found.failed, ...outcomes.filter((outcome) => 'message' in outcome)],
    warnings: [...warned(destination.warnings).warnings, ...found.warnings],
  };
}

/** What was asked for, whatever the source. */
interface Wish {
  kind?: Kind;
  name?: string;
  options: Record<string, unknown>;
}

/** Options that suit none of the sources are a UsageError. A source that only the others suit is a failure. */
async function planBatch(
  typed: readonly string[],
  wish: Wish,
): Promise<{ recipes: Recipe[]; failed: FailedSource[]; warnings: string[] }> {
  const likeliest = wish.kind ?? chooseKind(KINDS, wish.options);
  const kinds = wish.kind ? [wish.kind] : kindsFitting(KINDS, wish.options);
  if (kinds.length === 1) await readOptions(likeliest, wish.options);
  const { sources, failed, warnings } = await findSources(typed, kinds);
  const recipes: Recipe[] = [];
  let misuse: UsageError | undefined;
  for (const source of typed.length > 0 ? sources : [undefined]) {
    try {
      recipes.push(await recipeFor(source, wish));
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      if (error instanceof UsageError) misuse ??= error;
      failed.push(failureOf(source, error));
    }
  }
  if (misuse && recipes.length === 0) throw misuse;
  const names = distinctNames(recipes.map(({ name }) => name));
  return {
    recipes: recipes.map((recipe, index) => ({ ...recipe, name: names[index] as string })),
    failed,
    warnings,
  };
}

/** With no kind given, it follows the source and the options. */
async function recipeFor(source: Source | undefined, wish: Wish): Promise<Recipe> {
  const takers = source ? await kindsForSource(source) : KINDS;
  const kind = wish.kind ?? chooseKind(takers, wish.options);
  const options = await readOptions(kind, wish.options);
  // The list reader has its own words for a picture.
  if (
    source &&
    !takers.includes(kind) &&
    factsOf(kind).source === 'picture' &&
    isPresent(source.path ?? '')
  ) {
    const message = `${source.label}: it is not a picture. Leave out --kind, or use --kind ${listOf(takers, 'or')}.`;
    throw new InputError('badSource', message);
  }
  return { kind, name: nameFor(source, kind, wish.name), source, options };
}

function failureOf(source: Source | undefined, error: CodedError): FailedSource {
  // A fault of the options does not say which source it is about.
  const about = source && error instanceof UsageError ? `${source.label}: ` : '';
  return { source: source?.path ?? '-', code: error.code, message: about + error.message };
}

function nameFor(source: Source | undefined, kind: Kind, asked: string | undefined): string {
  const { nameWithoutSource, source: wanted } = factsOf(kind);
  const usual = source?.path ? parse(source.path).name : (nameWithoutSource ?? (source && 'puzzle'));
  if (usual === undefined)
    throw new UsageError(
      'noSource',
      `Which ${wanted}? For example: ${commandLine('make', wanted === 'picture' ? 'photo.jpg' : 'words.csv')}`,
    );
  return puzzleName(asked === undefined ? usual : asked.replace(/\.puz$/i, ''));
}

async function makeInto(destination: Destination, recipe: Recipe, signal?: AbortSignal): Promise<MadePuzzle> {
  const { library, force } = destination;
  signal?.throwIfAborted();
  const path = puzPath(recipe.name);
  if (recipe.source?.path && isSameFile(join(library.root, path), recipe.source.path))
    throw sourceInTheWay(path);
  checkName(library.root, recipe.name, force, library.survey);
  const { kind, options } = recipe;
  const [made, source] = await Promise.all([
    runRecipe(recipe, platform),
    noteSource(library.root, recipe.source),
  ]);
  const isReplacing = force && isPresent(join(library.root, path));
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
