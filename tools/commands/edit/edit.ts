import { UsageError } from '../../../schema/errors.ts';
import { bytesSource, type Source } from '../../../schema/make/pictures.ts';
import { type Order, type Result, runRecipe } from '../../../schema/make/recipe.ts';
import { Library } from '../../library/library.ts';
import { nameOfFile } from '../../library/names.ts';
import { checkArgument, checkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { asInputError } from '../../system/system-error.ts';
import { editFile } from './edit-file.ts';
import type { EditedPuzzle, EditOptions } from './options.ts';

/** Changes what is named and keeps the rest, whole or not at all. `puzzle` is a path, or a name in the library. */
export async function edit(puzzle: string, options: EditOptions): Promise<EditedPuzzle> {
  checkArgument('puzzle', puzzle, 'a path');
  checkArgument('options', options, 'an object');
  const { name, kind, source: given, out = '.', signal, ...changes } = options;
  checkOptions({ name, out, signal }, { name: 'a string', out: 'a path', signal: 'an AbortSignal' });
  if (given !== undefined && typeof given !== 'string' && !(given instanceof Uint8Array))
    throw new UsageError('badArgument', '"source" must be a path or a Uint8Array.');
  if (name?.trim() === '') throw new UsageError('badArgument', '"name" cannot be empty.');
  signal?.throwIfAborted();

  const file = await new Library(out).find(puzzle);
  const source = given === undefined ? undefined : await sourceOf(given, file);
  async function makeAgain(order: Order): Promise<Result> {
    const { platform } = await import('../make/platform.ts');
    const made = await runRecipe(order, platform);
    signal?.throwIfAborted();
    return made;
  }
  return editFile(file, { name, kind, source, changes }, makeAgain).catch((error: unknown) => {
    throw asInputError(`Cannot change ${typedPath(file)}`, error);
  });
}

async function sourceOf(given: string | Uint8Array, file: string): Promise<Source> {
  if (typeof given !== 'string') return bytesSource(given, nameOfFile(file));
  const { namedSource } = await import('../make/sources.ts');
  return namedSource(given);
}
