import { type Dictionary, loadDictionary } from '../../../schema/kinds/words/dictionary.ts';
import type { Fault } from '../../../schema/puz/diagnostic.ts';
import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import { readAsset } from '../../system/read-asset.ts';
import { judgeEntry } from './usable.ts';

let dictionary: Promise<Dictionary> | undefined;

/** The blocked words of a list. The reader refuses a word that is unusable for any other reason. */
export async function review({ columns, rows, words }: WordsPuzzle): Promise<Fault[]> {
  if (!words) return [];
  dictionary ??= loadDictionary(readAsset);
  const { isBlocked } = await dictionary;
  return words.flatMap((word, index): Fault[] => {
    const verdict = judgeEntry(word, columns * rows, isBlocked);
    return 'refusal' in verdict
      ? [{ key: 'words', index, code: 'word-blocked', message: verdict.refusal }]
      : [];
  });
}
