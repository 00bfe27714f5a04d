import { InputError } from '../../../../schema/errors.ts';
import type { WordsOptions } from '../../../../schema/generated/options.js';
import { readWordList, type WordList } from '../../../../schema/kinds/words/make/list.ts';
import { type Dictionary, loadDictionary } from '../../../../schema/lists/dictionary.ts';
import { bytesSource } from '../../../../schema/make/pictures.ts';
import { backend } from '../../../backend/connect.ts';

let latest: { language: string | undefined; dictionary: Dictionary } | undefined;

/** Reads a list just as its maker will. A list that cannot be used has no words, and the reason as its warning. */
export async function readList(file: File, options: WordsOptions): Promise<WordList> {
  const { language } = options;
  if (!latest || latest.language !== language) {
    latest = { language, dictionary: await loadDictionary((name) => backend.readAsset(name), language) };
  }
  const { dictionary } = latest;
  const source = bytesSource(new Uint8Array(await file.arrayBuffer()), file.name);
  return readWordList(source, options, dictionary).catch((error: unknown) => {
    if (error instanceof InputError) return { words: [], warnings: [error.reason] };
    throw error;
  });
}
