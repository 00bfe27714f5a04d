// Apart from kinds.ts, which every page loads: only reading a file needs these.
import type { Fault } from '../puz/diagnostic.ts';
import type { Kind, PuzzleOf } from '../puz/puzzle.ts';
import { faults as jigsaw } from './jigsaw/faults.ts';
import { faults as slider } from './slider/faults.ts';
import { faults as words } from './words/faults.ts';

const checks: { [K in Kind]: (puzzle: PuzzleOf<K>) => Fault[] } = { slider, jigsaw, words };

/** What the checks of a puzzle's kind find, which JSON Schema cannot make. */
export function kindFaults<K extends Kind>(kind: K, puzzle: PuzzleOf<K>): Fault[] {
  return checks[kind](puzzle);
}
