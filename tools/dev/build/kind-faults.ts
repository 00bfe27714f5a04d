import { KINDS } from '../../../schema/kinds/kinds.ts';

/** A module that runs each kind's `faults.ts`. Those stay out of `kind.ts`, which every page loads. */
export function faultsSource(): string {
  return `import type { Fault } from '../puz/diagnostic.ts';
import type { Kind, PuzzleOf } from '../puz/puzzle.ts';
${KINDS.map((kind) => `import { faults as ${kind} } from '../kinds/${kind}/faults.ts';`).join('\n')}

const checks: { [K in Kind]: (puzzle: PuzzleOf<K>) => Fault[] } = { ${KINDS.join(', ')} };

export function kindFaults<K extends Kind>(kind: K, puzzle: PuzzleOf<K>): Fault[] {
  return checks[kind](puzzle);
}
`;
}
