import { quote } from '../../messages/wording.ts';
import type { Fault } from '../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import { dictionaryFileOf, LONGEST_WORD, SHORTEST_WORD, strangerIn, tilesOf } from './language.ts';

export function faults({ columns, rows, words, language, untimed }: WordsPuzzle): Fault[] {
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
  return (words ?? []).flatMap((word, index): Fault[] => {
    const tiles = tilesOf(word, language);
    const isWord =
      !strangerIn(tiles, language) && tiles.length >= SHORTEST_WORD && tiles.length <= LONGEST_WORD;
    if (isWord && tiles.length <= columns * rows) return [];
    const message = isWord
      ? `"${word}" is longer than the board's ${columns * rows} letters.`
      : `${quote(word)} cannot be played: a word is ${SHORTEST_WORD} to ${LONGEST_WORD} letters of its language's alphabet.`;
    return [{ key: 'words', index, code: 'word-unusable', message }];
  });
}
