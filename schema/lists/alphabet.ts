/** What a tile is, in each language. A word's tiles are a lower-case text with one UTF-16 unit for each. */

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 30;

/** The language of a list that is not English and names no other. It has no dictionary, and every letter is a tile. */
export const UNNAMED = 'und';

/** The data file of each language that has a dictionary. */
export const DICTIONARY_FILES: Record<string, string> = {
  en: 'words.trie',
  es: 'words-es.trie',
  fr: 'words-fr.trie',
};

/** The languages that play without accents, each with the accented letters that it keeps. Any other keeps them all. */
const KEPT_LETTERS: Record<string, string> = {
  ...{ en: '', fr: '', it: '', nl: '', el: '', es: 'ñ', gl: 'ñ', pt: 'ç', ca: 'ç' },
  ...{ de: 'äöü', tr: 'çğöşü', ru: 'й', bg: 'й', uk: 'йї' },
};
const SPELLED_OUT: Record<string, string> = { œ: 'oe', æ: 'ae' };

/** Alphabets that run left to right, with letters that stand alone. */
const TILE = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Armenian}\p{Script=Georgian}]$/u;

/** "es" of "es-MX". A puzzle with no language is English. */
export function baseOf(language = 'en'): string {
  return language.split('-')[0] as string;
}

export function dictionaryFileOf(language?: string): string | undefined {
  return DICTIONARY_FILES[baseOf(language)];
}

/** A word as tiles spell it. Whatever cannot be a tile is left in, for `strangerIn` to find. */
export function tilesOf(word: string, language?: string): string {
  const base = baseOf(language);
  const kept = KEPT_LETTERS[base];
  const letters = [...word.normalize('NFKC').toLocaleLowerCase(base).normalize()].map((letter) =>
    kept === undefined || kept.includes(letter) ? letter : (SPELLED_OUT[letter] ?? letter.normalize('NFD')),
  );
  // No tile is ß, whose capital is two letters, or the sigma that only ends a word.
  return (
    letters
      .join('')
      .replaceAll('ß', 'ss')
      .replaceAll('ς', 'σ')
      // The true spelling is shown beside the tiles, so "aujourd'hui", "arc-en-ciel" and "St. Louis" can be played.
      .replace(/[\p{M}\s'’ʼ·.,\p{Pd}]/gu, '')
  );
}

/** How many tiles a word has, or each part of a phrase: "7", "4,5" or "3-2-4". */
export function lengthsOf(word: string, language?: string): string {
  return word
    .replace(/[^\s\p{Pd}]+/gu, (part) => String(tilesOf(part, language).length))
    .replace(/\s*\p{Pd}[\s\p{Pd}]*/gu, '-')
    .replace(/\s+/g, ',');
}

/** The first letter that is more than an English one with a stress mark: ñ, ö or ж, but not é. */
export function foreignLetterIn(word: string): string | undefined {
  return [...word.toLowerCase()].find(
    (letter) => isOfAlphabet(letter) && !/[a-záéíóúàèìòùâêîôûëïœ]/.test(letter),
  );
}

/** The first character of `tiles` that is no tile in this language. */
export function strangerIn(tiles: string, language?: string): string | undefined {
  const known = `abcdefghijklmnopqrstuvwxyz${KEPT_LETTERS[baseOf(language)]}`;
  const isTile = (letter: string): boolean =>
    dictionaryFileOf(language) ? known.includes(letter) : letter.length === 1 && isOfAlphabet(letter);
  return [...tiles].find((letter) => !isTile(letter));
}

export function isOfAlphabet(letter: string): boolean {
  return TILE.test(letter) && /\p{L}/u.test(letter);
}

/** Tiles as they are shown. */
export function capitals(tiles: string, language?: string): string {
  return [...tiles].map((letter) => letter.toLocaleUpperCase(baseOf(language))).join('');
}

/** Letters that Unicode does not split into a plain letter and a mark. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe' };

/** An answer without its case, accents, spaces and punctuation. */
export function foldAnswer(typed: string): string {
  // By way of capitals, "ß" and "ẞ" both become "ss".
  const small = typed.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return small.replace(/[\p{M}\p{P}\p{Z}\p{C}]/gu, '').replace(/[^a-z]/g, (one) => PLAIN_LETTERS[one] ?? one);
}
