import { type Alphabet, addLetter } from './letters.ts';

/**
 * Three numbers a node, and a node is named by its offset:
 * - `LETTERS`: a bit for each letter that may follow, and `ENDS_WORD`;
 * - `CHILDREN`: the first child, which its siblings follow in alphabetical order;
 * - `BEST`: the score of the best word that starts this way.
 */
export interface Trie {
  nodes: Int32Array;
  /** Of at most 30 letters. */
  alphabet: Alphabet;
}

export const LETTERS = 0;
export const BEST = 2;
const CHILDREN = 1;
const NODE_SIZE = 3;

export const ROOT = 0;
export const ENDS_WORD = 1 << 30;

// Packed, a node is one byte: its letter and these flags.
const LETTER_CODE = 0x1f;
const IS_WORD = 0x20;
const HAS_CHILDREN = 0x40;
const IS_LAST_SIBLING = 0x80;

/** The child of `node` for a letter's bit, which must be among the node's `letters`. */
export function childOf(nodes: Int32Array, node: number, letters: number, bit: number): number {
  return (nodes[node + CHILDREN] as number) + NODE_SIZE * countBits(letters & (bit - 1));
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** What a run of letters is: a word, only the beginning of one, or neither. */
export type Match = 'word' | 'beginning' | 'none';

export function matchIn({ nodes, alphabet }: Trie, text: string): Match {
  let node = ROOT;
  for (let index = 0; index < text.length; index++) {
    const letters = nodes[node + LETTERS] as number;
    const code = alphabet.letters.indexOf(text.charAt(index));
    if (code < 0 || !(letters & (1 << code))) return 'none';
    node = childOf(nodes, node, letters, 1 << code);
  }
  return (nodes[node + LETTERS] as number) & ENDS_WORD ? 'word' : 'beginning';
}

/**
 * Writes each node's children together, then their families in turn. That order needs no pointers,
 * and makes common endings the same run of bytes everywhere, which compresses well.
 */
export function packTrie(words: readonly string[], { letters }: Alphabet): Uint8Array {
  const sorted = [...new Set(words)].sort();
  const bytes: number[] = [];

  /** The words from `from` up to `to` share their first `depth` letters, and all have more. */
  function packFamily(from: number, to: number, depth: number): void {
    const families: [from: number, to: number][] = [];
    for (let first = from, end = from; first < to; first = end) {
      const word = sorted[first] as string;
      while (end < to && sorted[end]?.[depth] === word[depth]) end++;
      const isWord = word.length === depth + 1;
      const longer = isWord ? first + 1 : first;
      const flags =
        (isWord ? IS_WORD : 0) | (longer < end ? HAS_CHILDREN : 0) | (end === to ? IS_LAST_SIBLING : 0);
      bytes.push(letters.indexOf(word.charAt(depth)) | flags);
      if (longer < end) families.push([longer, end]);
    }
    for (const family of families) packFamily(...family, depth + 1);
  }

  packFamily(0, sorted.length, 0);
  return Uint8Array.from(bytes);
}

export function unpackTrie(bytes: Uint8Array, alphabet: Alphabet): Trie {
  const nodes = new Int32Array((bytes.length + 1) * NODE_SIZE);
  let cursor = 0;

  /** Fills in `parent`, whose letters score `total`, and returns the best score below it. */
  function unpackFamily(parent: number, total: number, position: number): number {
    const first = cursor;
    while (cursor < bytes.length && !((bytes[cursor++] as number) & IS_LAST_SIBLING));
    const end = cursor;
    let letters = 0;
    let best = 0;
    for (let index = first; index < end; index++) {
      const byte = bytes[index] as number;
      const node = (index + 1) * NODE_SIZE;
      const score = addLetter(total, alphabet.values[byte & LETTER_CODE] ?? 0, position);
      if (byte & IS_WORD) nodes[node + LETTERS] = ENDS_WORD;
      // Every letter adds points, so a longer word always beats its own beginning.
      const bestHere = byte & HAS_CHILDREN ? unpackFamily(node, score, position + 1) : score;
      nodes[node + BEST] = bestHere;
      best = Math.max(best, bestHere);
      letters |= 1 << (byte & LETTER_CODE);
    }
    nodes[parent + LETTERS] = (nodes[parent + LETTERS] as number) | letters;
    nodes[parent + CHILDREN] = (first + 1) * NODE_SIZE;
    return best;
  }

  unpackFamily(ROOT, 0, 1);
  return { nodes, alphabet };
}
