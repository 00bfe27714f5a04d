import {
  baseOf,
  isOfAlphabet,
  LONGEST_WORD,
  SHORTEST_WORD,
  strangerIn,
  tilesOf,
} from '../../lists/alphabet.ts';
import { type Coded, coded } from '../../messages/coded.ts';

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
): { word: string } | { refusal: Coded } {
  const parts = entry.split(/\s+/).map((part) => tilesOf(part, language));
  const word = parts.join('');

  const masked = entry.replace(/[\p{L}\p{M}]+/gu, (part) =>
    isBlocked(tilesOf(part, language)) ? part.charAt(0).padEnd(part.length, '*') : part,
  );
  const quoted = masked.length > LONGEST_QUOTE ? `${masked.slice(0, LONGEST_QUOTE)}…` : masked;
  const shown = JSON.stringify(quoted);
  const refusal =
    (parts.length > LONGEST_PHRASE
      ? coded('sentence', { word: shown })
      : faultOf(word, shown, tiles, language)) ??
    ([word, ...parts].some(isBlocked) ? coded('blocked', { word: shown }) : undefined);
  return refusal ? { refusal } : { word };
}

function faultOf(
  spelled: string,
  word: string,
  tiles: number,
  language: string | undefined,
): Coded | undefined {
  const stranger = strangerIn(spelled, language);
  const letters = spelled.length;
  if (stranger) return explainStranger(stranger, word, language);
  if (letters < SHORTEST_WORD) return coded('tooShort', { word, limit: SHORTEST_WORD });
  if (letters > LONGEST_WORD) return coded('tooLong', { word, limit: LONGEST_WORD });
  return letters > tiles ? coded('longerThanBoard', { word, letters, tiles }) : undefined;
}

function explainStranger(stranger: string, word: string, language: string | undefined): Coded {
  const letter = JSON.stringify(stranger);
  if (/\p{L}/u.test(stranger) && !isOfAlphabet(stranger)) return coded('otherScript', { word, letter });
  if (language) return coded('noSuchTile', { word, letter, language: baseOf(language) });
  if (/['’‘`]/.test(stranger)) return coded('apostrophe', { word });
  return /\p{Pd}/u.test(stranger) ? coded('hyphen', { word }) : coded('notAToZ', { word, letter });
}
