import { baseOf, isOfAlphabet, LONGEST_WORD, SHORTEST_WORD, strangerIn, tilesOf } from './language.ts';

/** In words. */
const LONGEST_PHRASE = 3;
const LONGEST_QUOTE = 40;

export interface Terms {
  /** How many the board has. */
  tiles: number;
  language: string | undefined;
  isBlocked(word: string): boolean;
}

/** An entry of a list as tiles spell it, or a sentence that names it and says why they cannot. */
export function judgeEntry(
  entry: string,
  { tiles, language, isBlocked }: Terms,
): { word: string } | { refusal: string } {
  const parts = entry.split(/\s+/).map((part) => tilesOf(part, language));
  const word = parts.join('');
  const fault =
    (parts.length > LONGEST_PHRASE
      ? 'it reads as a sentence. Put a comma between words'
      : faultOf(word, tiles, language)) ??
    ([word, ...parts].some(isBlocked) ? 'this is a family game' : undefined);
  if (!fault) return { word };

  const masked = entry.replace(/[\p{L}\p{M}]+/gu, (part) =>
    isBlocked(tilesOf(part, language)) ? part.charAt(0).padEnd(part.length, '*') : part,
  );
  const quoted = masked.length > LONGEST_QUOTE ? `${masked.slice(0, LONGEST_QUOTE)}…` : masked;
  return { refusal: `${JSON.stringify(quoted)} is left out: ${fault}.` };
}

function faultOf(word: string, tiles: number, language: string | undefined): string | undefined {
  const stranger = strangerIn(word, language);
  if (stranger) return explainStranger(stranger, language);
  if (word.length < SHORTEST_WORD) return `a word needs at least ${SHORTEST_WORD} letters`;
  if (word.length > LONGEST_WORD) return `a word has at most ${LONGEST_WORD} letters`;
  if (word.length > tiles) return `it has ${word.length} letters, and the board has only ${tiles} tiles`;
  return undefined;
}

function explainStranger(stranger: string, language: string | undefined): string {
  const quoted = JSON.stringify(stranger);
  if (/\p{L}/u.test(stranger) && !isOfAlphabet(stranger)) {
    return `tiles cannot show the script of ${quoted}. They take Latin, Greek, Cyrillic, Armenian and Georgian letters`;
  }
  if (language) return `it has ${quoted}, which is no tile in the language "${baseOf(language)}"`;
  const what = /['’‘`]/.test(stranger) ? 'an apostrophe' : /\p{Pd}/u.test(stranger) ? 'a hyphen' : quoted;
  return `it has ${what}, and tiles have only the letters A to Z`;
}
