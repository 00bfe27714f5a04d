import { existsSync } from 'node:fs';
import { writeWhole } from '../../library/staging.ts';
import { makeStateFolder, statePath } from '../../library/state.ts';
import { packagePath } from '../../package-path.ts';

/** The puzzles that ship with the package, in the order that the gallery shows them. `play` opens on the first. */
export const SAMPLE_PATHS: readonly string[] = [
  'dandelion',
  'picos-jigsaw',
  'wordless',
  'fifteen',
  'picos',
  'life',
  'wine',
  'aitzgorri',
  'life-jigsaw',
  'space-words',
].map((name) => `puzzles/${name}.puz`);
export const SAMPLE_FILES = SAMPLE_PATHS.map(packagePath);
/** Says that a library began with the samples. They then stay, so that a first puzzle does not end a game on one. */
const SAMPLES_MARK = 'samples.json';

export function hasSamplesMark(library: string): boolean {
  return existsSync(statePath(library, SAMPLES_MARK));
}

export async function markSamples(library: string): Promise<void> {
  makeStateFolder(library);
  await writeWhole(statePath(library, SAMPLES_MARK), `${JSON.stringify({ version: 1 })}\n`);
}
