import { addLetter } from '../../lists/letters.ts';
import { BEST, childOf, ENDS_WORD, LETTERS, ROOT, type Trie } from '../../lists/trie.ts';
import { type Graph, spell } from './graph.ts';

export interface ScoredWord {
  word: string;
  points: number;
}

/** Most points first; among equals, alphabetical. */
export function byPoints(a: ScoredWord, b: ScoredWord): number {
  return b.points - a.points || Number(a.word > b.word) - Number(a.word < b.word);
}

/**
 * The best word of `trie` on a board. Every path is followed until it begins no word that could
 * equal the best so far, so the result is that of an exhaustive search.
 */
export function findBestWord(
  { nodes, alphabet }: Trie,
  graph: Graph,
  letters: string,
): ScoredWord | undefined {
  // A tile on the current path has no bit, so no node accepts it twice.
  const bits = new Int32Array(letters.length);
  const values = new Int32Array(letters.length);
  for (let cell = 0; cell < letters.length; cell++) {
    const code = alphabet.letters.indexOf(letters.charAt(cell));
    bits[cell] = code < 0 ? 0 : 1 << code;
    values[cell] = alphabet.values[code] ?? 0;
  }
  const path: number[] = [];
  let best: ScoredWord | undefined;
  let bestPoints = 0;

  function extend(cells: readonly number[], parent: number, total: number, depth: number): void {
    const following = nodes[parent + LETTERS] as number;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as number;
      const bit = bits[cell] as number;
      if (!(following & bit)) continue;
      const node = childOf(nodes, parent, following, bit);
      if ((nodes[node + BEST] as number) < bestPoints) continue;

      path[depth] = cell;
      const points = addLetter(total, values[cell] as number, depth + 1);
      if (points >= bestPoints && (nodes[node + LETTERS] as number) & ENDS_WORD) {
        const found = { word: spell(letters, path.slice(0, depth + 1)), points };
        if (!best || byPoints(found, best) < 0) best = found;
        bestPoints = points;
      }
      bits[cell] = 0;
      extend(graph[cell] as number[], node, points, depth + 1);
      bits[cell] = bit;
    }
  }

  extend([...graph.keys()], ROOT, 0, 0);
  return best;
}

/** Far more than real words take. It stops "aaaa…" on a board full of A's, which has billions of paths. */
const TRACING_STEPS = 2000;

/**
 * A path that spells `text`, or else the longest beginning of it that is on the board.
 * Where there are several, it stays on the `preferred` path as far as it can.
 */
export function findPath(
  graph: Graph,
  letters: string,
  text: string,
  preferred: readonly number[] = [],
): number[] {
  const path: number[] = [];
  let longest: number[] = [];
  let steps = TRACING_STEPS;

  function extend(cells: readonly number[]): boolean {
    if (path.length > longest.length) longest = [...path];
    if (path.length === text.length || --steps < 0) return true;
    const favourite = preferred[path.length];
    const choices = cells
      .filter((cell) => letters[cell] === text[path.length] && !path.includes(cell))
      .sort((a, b) => Number(b === favourite) - Number(a === favourite));
    for (const cell of choices) {
      path.push(cell);
      if (extend(graph[cell] ?? [])) return true;
      path.pop();
    }
    return false;
  }

  extend([...graph.keys()]);
  return longest;
}
