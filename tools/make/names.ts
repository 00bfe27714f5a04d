import { distinctNames } from '../library/distinct-names.ts';
import { puzzleName } from '../library/puzzle-name.ts';

/** A different safe name for each text. */
export function namesFor(texts: readonly string[]): string[] {
  return distinctNames(texts.map(puzzleName));
}
