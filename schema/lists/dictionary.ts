import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { ReadAsset } from '../game/rules.ts';
import { baseOf, dictionaryFileOf } from './alphabet.ts';
import { ALPHABETS, type Alphabet } from './letters.ts';
import { matchIn, packTrie, type Trie, unpackTrie } from './trie.ts';

export interface Dictionary {
  /** Absent in a language that has no dictionary, where the game is the puzzle's own list. */
  trie?: Trie;
  /** Its common, harmless words, which alone are suggested to a player. */
  common?: Trie;
  /** Whether a word is a slur or an obscenity. Word lists can bring any word, so this covers more than the dictionary. */
  isBlocked(word: string): boolean;
  /** The first three letters of every blocked word or stem. */
  blockedStarts: string[];
}

/** The file is deflated: a line of JSON, then the packed tries of all words and of the common ones. */
interface Header {
  version: number;
  /**
   * Whole words, beginnings written as `stem*`, and stems written as `*stem*`. With a `+` before it, an entry's
   * words are still in the trie.
   */
  blocked: string[];
  /** The length of the first trie. */
  bytes: number;
}

const VERSION = 2;
const NEWLINE = 0x0a;
const ENDINGS = ['s', 'z', 'es', 'ed', 'er', 'ers', 'ing', 'ings', 'est', 'ish'];

export function packDictionary(
  words: readonly string[],
  common: readonly string[],
  blocked: string[],
  language = 'en',
): Uint8Array {
  const [isListed, isListedSince] = matchersOf(blocked);
  const alphabet = ALPHABETS[language] as Alphabet;
  const kept = new Set(words.filter((word) => !isListed(word)));
  const all = packTrie([...kept], alphabet);
  const named = packTrie(
    common.filter((word) => kept.has(word) && !isListedSince(word)),
    alphabet,
  );
  const header = strToU8(
    `${JSON.stringify({ version: VERSION, blocked, bytes: all.length } satisfies Header)}\n`,
  );
  const file = new Uint8Array(header.length + all.length + named.length);
  file.set(header);
  file.set(all, header.length);
  file.set(named, header.length + all.length);
  return deflateSync(file);
}

/** Each is unpacked once, since a batch or a `validate` may go through thousands of lists. */
const loaded = new WeakMap<ReadAsset, Map<string, Dictionary>>();

export async function loadDictionary(readAsset: ReadAsset, language?: string): Promise<Dictionary> {
  const name = dictionaryFileOf(language);
  if (!name) return { isBlocked: () => false, blockedStarts: [] };
  const known = loaded.get(readAsset) ?? new Map<string, Dictionary>();
  loaded.set(readAsset, known);
  const file = known.has(name) ? undefined : await readAsset(name);
  if (file && !known.has(name)) known.set(name, unpackDictionary(file, name, language));
  return known.get(name) as Dictionary;
}

function unpackDictionary(file: Uint8Array, name: string, language: string | undefined): Dictionary {
  const { header, tries } = splitFile(file, name);
  const alphabet = ALPHABETS[baseOf(language)] as Alphabet;
  const trie = unpackTrie(tries.subarray(0, header.bytes), alphabet);
  const [isListed, isListedSince] = matchersOf(header.blocked);
  const formsOf = baseOf(language) === 'en' ? stemsOf : (word: string): string[] => [word.replace(/s$/, '')];
  return {
    trie,
    common: unpackTrie(tries.subarray(header.bytes), alphabet),
    blockedStarts: header.blocked.map((entry) => entry.replace(/^[+*]+/, '').slice(0, 3)),
    // What the dictionary kept is innocent, however it looks: "spiced", "cocked".
    isBlocked: (word) =>
      isListedSince(word) || (matchIn(trie, word) !== 'word' && [word, ...formsOf(word)].some(isListed)),
  };
}

function splitFile(deflated: Uint8Array, name: string): { header: Header; tries: Uint8Array } {
  try {
    const file = inflateSync(deflated);
    const end = file.indexOf(NEWLINE);
    const header: Header = JSON.parse(strFromU8(file.subarray(0, end)));
    if (header.version !== VERSION) throw new Error(`version ${header.version}`);
    return { header, tries: file.subarray(end + 1) };
  } catch (cause) {
    throw new Error(`The dictionary, ${name}, is damaged or from another version of puzzle-tools.`, {
      cause,
    });
  }
}

type Matcher = (word: string) => boolean;

/** Of the entries that the trie was made without, and of those that came since. */
function matchersOf(entries: readonly string[]): [Matcher, Matcher] {
  const since = entries.filter((entry) => entry.startsWith('+')).map((entry) => entry.slice(1));
  return [matcherOf(entries.filter((entry) => !entry.startsWith('+'))), matcherOf(since)];
}

export function matcherOf(entries: readonly string[]): Matcher {
  const whole = new Set(entries);
  const stems = entries
    .filter((entry) => entry.endsWith('*'))
    .map((entry) => `^${entry.slice(0, -1)}`.replace('^*', ''));
  const pattern = new RegExp(stems.join('|') || '$^');
  return (word) => whole.has(word) || (word !== '' && pattern.test(word));
}

/** The English words that `word` could be an inflection of. */
function stemsOf(word: string): string[] {
  return ENDINGS.filter((ending) => word.endsWith(ending)).flatMap((ending) => {
    const stem = word.slice(0, -ending.length);
    if (!/^[ei]/.test(ending)) return [stem];
    const stems = [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
    // A short stem would double its consonant before this ending, so "Niger" has no such stem.
    return stems.filter((candidate) => candidate !== stem || !/^[^aeiou]*[aeiou][^aeiou]$/.test(stem));
  });
}
