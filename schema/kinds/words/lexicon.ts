import type { Dictionary } from '../../lists/dictionary.ts';
import { type Alphabet, alphabetOfList } from '../../lists/letters.ts';
import { type Match, matchIn, type Trie } from '../../lists/trie.ts';
import { graphOf, type Size } from './graph.ts';
import { ListedWords } from './listed.ts';
import { byPoints, findBestWord, type ScoredWord } from './search.ts';

/** The letters and words of one game: the dictionary's, if its language has one, and the puzzle's own. */
export interface Lexicon {
  alphabet: Alphabet;
  match(text: string): Match;
  /** The highest-scoring word on a board that is listed, or common and harmless. */
  searchWord(board: Board): ScoredWord | undefined;
  /** The highest-scoring of all its words, which is never shown. */
  bestWord(board: Board): ScoredWord | undefined;
}

type Board = Size & { letters: string };

export function createLexicon({ trie, common, isBlocked }: Dictionary, list: readonly string[]): Lexicon {
  const alphabet = trie?.alphabet ?? alphabetOfList(list);
  const listed = new ListedWords(
    list.filter((word) => !isBlocked(word)),
    alphabet,
  );
  function searchOf(words: Trie | undefined): (board: Board) => ScoredWord | undefined {
    // Each board is asked about twice: when it is dealt, and when a word is played on it.
    let latest: { key: string; found: ScoredWord | undefined } | undefined;
    return (board) => {
      const { letters } = board;
      const key = `${board.rows} ${letters}`;
      if (latest?.key !== key) {
        const graph = graphOf(board);
        const candidates = [words && findBestWord(words, graph, letters), listed.findBest(graph, letters)];
        latest = { key, found: candidates.filter((found) => found !== undefined).sort(byPoints)[0] };
      }
      return latest.found;
    };
  }

  return {
    alphabet,
    searchWord: searchOf(common),
    bestWord: searchOf(trie),
    match(text): Match {
      const matches = [trie && matchIn(trie, text), listed.match(text)];
      if (matches.includes('word')) return isBlocked(text) ? 'none' : 'word';
      return matches.includes('beginning') ? 'beginning' : 'none';
    },
  };
}
