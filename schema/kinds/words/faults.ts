import type { Fault } from '../../diagnostic.ts';
import { dictionaryFileOf, LONGEST_WORD, SHORTEST_WORD, strangerIn, tilesOf } from '../../lists/alphabet.ts';
import { quote } from '../../messages/wording.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';

export const codes = {
  'word-unusable': ['error', 'A word cannot be played.'],
  'word-blocked': ['warning', 'The game leaves a word out as offensive.'],
} as const;

export function faults({
  columns,
  rows,
  words,
  language,
  untimed,
}: WordsPuzzle): Fault<keyof typeof codes>[] {
  if (!words && (untimed || !dictionaryFileOf(language))) {
    const why = untimed
      ? 'An untimed game ends when its list is found'
      : `There is no dictionary for "${language}"`;
    return [
      {
        key: untimed ? 'untimed' : 'language',
        code: 'value-invalid',
        message: `${why}, so it needs a list of words.`,
      },
    ];
  }
  return (words ?? []).flatMap((word, index): Fault<keyof typeof codes>[] => {
    const tiles = tilesOf(word, language);
    const isWord =
      !strangerIn(tiles, language) && tiles.length >= SHORTEST_WORD && tiles.length <= LONGEST_WORD;
    if (isWord && tiles.length <= columns * rows) return [];
    const message = isWord
      ? `"${word}" is longer than the board's ${columns * rows} letters.`
      : `${quote(word)} cannot be played: a word is ${SHORTEST_WORD} to ${LONGEST_WORD} letters of its language's alphabet.${language ? '' : ' For letters beyond a to z, add a line such as "language: de".'}`;
    return [{ key: 'words', index, code: 'word-unusable', message }];
  });
}

/** A list with no language is English, and is kept in lower case. */
export function readItem(word: string, language: unknown): string {
  return language ? word : word.normalize('NFKC').toLowerCase();
}
