import type { Dictionary } from '../../lists/dictionary.ts';
import { type Alphabet, addLetter, alphabetOfList, letterValue, scoreWord } from '../../lists/letters.ts';
import { type Match, matchIn, type Trie } from '../../lists/trie.ts';
import { type Graph, graphOf, type Size } from './graph.ts';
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

/** Several times what 5,000 real words take. A list of "abab…" words would otherwise never finish. */
const STEPS_A_TILE = 100;

/** A puzzle's own words. The dictionary's trie would be quicker, but it has room for only 30 different letters. */
class ListedWords {
  private readonly words: Set<string>;
  /** For each beginning, the score of the best word that starts that way. */
  private readonly best = new Map<string, number>([['', 0]]);
  private readonly alphabet: Alphabet;

  constructor(words: readonly string[], alphabet: Alphabet) {
    this.words = new Set(words);
    this.alphabet = alphabet;
    for (const word of words) {
      const points = scoreWord(word, alphabet);
      for (let length = 1; length <= word.length; length++) {
        const beginning = word.slice(0, length);
        this.best.set(beginning, Math.max(points, this.best.get(beginning) ?? 0));
      }
    }
  }

  match(text: string): Match {
    if (this.words.has(text)) return 'word';
    return this.best.has(text) ? 'beginning' : 'none';
  }

  /** As `findBestWord`, within a limit on its steps. */
  findBest(graph: Graph, letters: string): ScoredWord | undefined {
    const used = new Set<number>();
    let found: ScoredWord | undefined;
    let steps = STEPS_A_TILE * letters.length;

    const extend = (cells: readonly number[], before: string, total: number): void => {
      for (const cell of cells) {
        const letter = letters.charAt(cell);
        const word = before + letter;
        if (used.has(cell) || (this.best.get(word) ?? -1) < (found?.points ?? 0)) continue;
        if (--steps < 0) return;
        const points = addLetter(total, letterValue(letter, this.alphabet), word.length);
        if (this.words.has(word) && (!found || byPoints({ word, points }, found) < 0))
          found = { word, points };
        used.add(cell);
        extend(graph[cell] as number[], word, points);
        used.delete(cell);
      }
    };
    extend([...graph.keys()], '', 0);
    return found;
  }
}
