import { runRecipe } from '../../schema/make/recipe.ts';
import { platform } from '../picture/platform.ts';

/** Runs a kind's maker as every command does, but writes nothing. */
export async function runMaker(kind, source, { name = 'a', ...options } = {}) {
  const made = await runRecipe({ kind, name, source, options }, platform);
  return { ...made, warnings: made.warnings.map(({ message }) => message) };
}
