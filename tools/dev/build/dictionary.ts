import { mkdir, writeFile } from 'node:fs/promises';
import { packDictionary } from '../../../schema/kinds/words/dictionary.ts';
import { DICTIONARY_FILES } from '../../../schema/kinds/words/language.ts';
import { packagePath } from '../../package-path.ts';
import { precompress } from './precompress.ts';
import { readBlockedEntries, readNotice, readSourceWords } from './word-sources.ts';

export async function buildDictionaries(): Promise<void> {
  await mkdir(packagePath('dist/data'), { recursive: true });
  for (const [language, name] of Object.entries(DICTIONARY_FILES)) {
    const file = packagePath(`dist/data/${name}`);
    await writeFile(
      file,
      packDictionary(await readSourceWords(language), await readBlockedEntries(language), language),
    );
    await precompress([file]);
    await writeFile(`${file}.LICENSE.txt`, await readNotice(language));
  }
}
