import { InputError } from '../../../../schema/errors.ts';
import type { WordsOptions } from '../../../../schema/generated/options.js';
import { readList as read } from '../../../../schema/lists/list.ts';
import { bytesSource } from '../../../../schema/make/pictures.ts';
import type { Coded } from '../../../../schema/messages/coded.ts';
import { backend } from '../../../backend/connect.ts';

export interface WordList {
  words: string[];
  warnings: Coded[];
}

const readAsset = (name: string): Promise<Uint8Array> => backend.readAsset(name);

/** Reads a list just as its maker will. A list that cannot be used has no words, and the reason as its warning. */
export async function readList(file: File, options: WordsOptions): Promise<WordList> {
  const source = bytesSource(new Uint8Array(await file.arrayBuffer()), file.name);
  try {
    const { entries, warnings } = await read(source, options, { readAsset, mostWords: 5000 });
    return { words: entries.map(({ word }) => word), warnings };
  } catch (error) {
    if (error instanceof InputError) return { words: [], warnings: [error.reason] };
    throw error;
  }
}
