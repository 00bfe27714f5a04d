import { loadMaker } from '../../schema/kinds/kinds.ts';
import { readOptions } from '../../schema/make/options.ts';
import { platform } from '../commands/make/platform.ts';

/** Runs a kind's maker as every command does, but writes nothing. */
export async function runMaker(kind, source, { name = 'a', ...given } = {}) {
  const options = await readOptions(kind, given);
  const made = await (await loadMaker(kind)).make({ kind, name, source, options }, platform);
  return { ...made, warnings: made.warnings.map(({ message }) => message) };
}
