import { type Coded, coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import { baseOf, isOfAlphabet, LONGEST_WORD, SHORTEST_WORD, strangerIn, tilesOf } from './alphabet.ts';

const LONGEST_QUOTE = 40;
/** As it is written, with its spaces. */
const LONGEST_SPELLING = 60;

export interface Terms {
  language: string | undefined;
  /** In tiles, where a puzzle has room for fewer than any word may have. */
  longest?: number;
  isBlocked(word: string): boolean;
}

/** The tiles of a word, or a sentence that names it and says why it cannot be played. */
export function judgeWord(word: string, terms: Terms): { tiles: string } | { refusal: Coded } {
  const { language, isBlocked, longest = LONGEST_WORD } = terms;
  const tiles = tilesOf(word, language);
  const stranger = strangerIn(tiles, language);
  const isOffensive = (part: string): boolean => isBlocked(tilesOf(part, language));
  const refuse = (reason: (shown: string) => Coded): { refusal: Coded } => {
    const start = word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word;
    const mask = (part: string): string =>
      isOffensive(part) ? part.charAt(0).padEnd(part.length, '*') : part;
    return { refusal: reason(quote(start.replace(/[\p{L}\p{M}]+/gu, mask))) };
  };

  if (stranger) return refuse((word) => explainStranger(word, stranger, language));
  if (tiles.length < SHORTEST_WORD)
    return refuse((word) => coded('tooShort', { word, limit: SHORTEST_WORD }));
  if (tiles.length > LONGEST_WORD || word.length > LONGEST_SPELLING)
    return refuse((word) => coded('tooLong', { word, limit: LONGEST_WORD }));
  if (tiles.length > longest)
    return refuse((word) => coded('longerThanBoard', { word, letters: tiles.length, tiles: longest }));
  if ([word, ...word.split(/[\s-]+/)].some(isOffensive)) return refuse((word) => coded('blocked', { word }));
  return { tiles };
}

function explainStranger(word: string, stranger: string, language: string | undefined): Coded {
  const letter = quote(stranger);
  if (!/\p{L}/u.test(stranger)) return coded('notALetter', { word, letter });
  if (!isOfAlphabet(stranger)) return coded('otherScript', { word, letter });
  return coded('noSuchTile', { word, letter, language: baseOf(language) });
}
