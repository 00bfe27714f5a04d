import type { Dictionary } from './dictionary.ts';
import { graphOf, type Size } from './graph.ts';
import { byPoints, findBestWord, type ScoredWord } from './search.ts';
import { type Match, matchIn, packTrie, unpackTrie } from './trie.ts';

/** The words of one game: the dictionary's and the puzzle's own. */
export interface Lexicon {
  match(text: string): Match;
  /** The highest-scoring word on a board. */
  searchWord(board: Size & { letters: string }): ScoredWord | undefined;
}

/** Several times what 5,000 real words take. A list of "abab…" words would otherwise never finish. */
const LIST_STEPS_A_TILE = 100;

export function createLexicon(dictionary: Dictionary, list: readonly string[]): Lexicon {
  const listed = unpackTrie(packTrie(list.filter((word) => !dictionary.isBlocked(word))));
  // Each board is asked about twice: when it is dealt, and when a word is played on it.
  let latest: { key: string; found: ScoredWord | undefined } | undefined;

  return {
    match(text): Match {
      const matches = [matchIn(dictionary.trie, text), matchIn(listed, text)];
      if (matches.includes('word')) return 'word';
      return matches.includes('beginning') ? 'beginning' : 'none';
    },

    searchWord(board): ScoredWord | undefined {
      const { letters } = board;
      const key = `${board.rows} ${letters}`;
      if (latest?.key !== key) {
        const graph = graphOf(board);
        const candidates = [
          findBestWord(dictionary.trie, graph, letters),
          findBestWord(listed, graph, letters, LIST_STEPS_A_TILE * letters.length),
        ];
        latest = { key, found: candidates.filter((found) => found !== undefined).sort(byPoints)[0] };
      }
      return latest.found;
    },
  };
}
