import { SHORTEST_WORD, withoutAccents } from './letters.ts';

const LONGEST_WORD = 30;
/** In words. */
const LONGEST_PHRASE = 3;
const LONGEST_QUOTE = 40;

/** An entry of a list as tiles spell it, or a sentence that names it and says why they cannot. */
export function judgeEntry(
  entry: string,
  tiles: number,
  isBlocked: (word: string) => boolean,
): { word: string } | { refusal: string } {
  const parts = asTiles(entry).split(/\s+/);
  const word = parts.join('');
  const fault =
    (parts.length > LONGEST_PHRASE
      ? 'it reads as a sentence. Put a comma between words'
      : faultOf(word, tiles)) ?? ([word, ...parts].some(isBlocked) ? 'this is a family game' : undefined);
  if (!fault) return { word };

  const masked = entry.replace(/[\p{L}\p{M}]+/gu, (part) =>
    /^[a-z]+$/.test(asTiles(part)) && isBlocked(asTiles(part))
      ? part.charAt(0).padEnd(part.length, '*')
      : part,
  );
  const quoted = masked.length > LONGEST_QUOTE ? `${masked.slice(0, LONGEST_QUOTE)}…` : masked;
  return { refusal: `${JSON.stringify(quoted)} is left out: ${fault}.` };
}

function asTiles(text: string): string {
  return withoutAccents(text).toLowerCase();
}

function faultOf(word: string, tiles: number): string | undefined {
  if (/['’‘`]/.test(word)) return 'it has an apostrophe, and tiles have only the letters A to Z';
  if (/\p{Pd}/u.test(word)) return 'it has a hyphen, and tiles have only the letters A to Z';
  const [stranger] = word.match(/[^a-z]/u) ?? [];
  if (stranger) return `it has ${JSON.stringify(stranger)}, and tiles have only the letters A to Z`;
  if (word.length < SHORTEST_WORD) return `a word needs at least ${SHORTEST_WORD} letters`;
  if (word.length > LONGEST_WORD) return `a word has at most ${LONGEST_WORD} letters`;
  if (word.length > tiles) return `it has ${word.length} letters, and the board has only ${tiles} tiles`;
  return undefined;
}
