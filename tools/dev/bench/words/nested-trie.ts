import type { Graph } from '../../../../schema/kinds/words/graph.ts';
import { ENGLISH, scoreWord } from '../../../../schema/lists/letters.ts';

/** The peer: the trie that anyone would write first, with each word's points worked out beforehand. */
interface NestedTrie {
  points: number;
  next: Record<string, NestedTrie>;
}

export function buildNestedTrie(words: readonly string[]): NestedTrie {
  const root: NestedTrie = { points: 0, next: {} };
  for (const word of words) {
    let node = root;
    for (const letter of word) node = node.next[letter] ??= { points: 0, next: {} };
    node.points = scoreWord(word, ENGLISH);
  }
  return root;
}

/** The points of the best word on the board. */
export function searchNestedTrie(root: NestedTrie, graph: Graph, letters: string): number {
  const used = new Array<boolean>(letters.length).fill(false);
  let best = 0;

  function visit(cell: number, parent: NestedTrie): void {
    const node = parent.next[letters.charAt(cell)];
    if (!node) return;
    best = Math.max(best, node.points);
    used[cell] = true;
    for (const neighbour of graph[cell] ?? []) if (!used[neighbour]) visit(neighbour, node);
    used[cell] = false;
  }

  for (let cell = 0; cell < letters.length; cell++) visit(cell, root);
  return best;
}
