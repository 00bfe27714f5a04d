import { mkdir, writeFile } from 'node:fs/promises';
import { DICTIONARY_FILES } from '../../../schema/lists/alphabet.ts';
import { packDictionary } from '../../../schema/lists/dictionary.ts';
import { packagePath } from '../../package-path.ts';
import { precompress } from './precompress.ts';
import { readBlockedEntries, readCommonWords, readNotice, readSourceWords } from './word-sources.ts';

export async function buildDictionaries(): Promise<void> {
  await mkdir(packagePath('dist/data'), { recursive: true });
  for (const [language, name] of Object.entries(DICTIONARY_FILES)) {
    const file = packagePath(`dist/data/${name}`);
    await writeFile(
      file,
      packDictionary(
        await readSourceWords(language),
        await readCommonWords(language),
        await readBlockedEntries(language),
        language,
      ),
    );
    await precompress([file]);
    await writeFile(`${file}.LICENSE.txt`, await readNotice(language));
  }
}
