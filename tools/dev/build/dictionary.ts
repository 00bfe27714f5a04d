import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { packDictionary } from '../../../schema/kinds/words/dictionary.ts';
import { packagePath } from '../../package-path.ts';
import { readBlockedEntries, readSourceWords } from './word-sources.ts';

export async function buildDictionary(): Promise<void> {
  const file = packagePath('dist/data/words.trie');
  await mkdir(packagePath('dist/data'), { recursive: true });
  await writeFile(file, packDictionary(await readSourceWords(), await readBlockedEntries()));
  await copyFile(packagePath('Resources/words/SCOWL-COPYRIGHT.txt'), `${file}.LICENSE.txt`);
}
