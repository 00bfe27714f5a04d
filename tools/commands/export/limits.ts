import { statSync } from 'node:fs';
import { checkGiftSize } from '../../../schema/pack/gift.ts';
import { checkLessonSize } from '../../../schema/pack/scorm.ts';
import { checkZipSize } from '../../../schema/pack/zip.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { imagesOf } from '../../library/survey.ts';
import { forEachWithProgress } from '../../system/calls.ts';

/** Refuses too large a gift or zip by the sizes of its files, before any image is read. */
export async function checkLimits(
  files: readonly string[],
  format: 'gift' | 'zip' | 'scorm',
  signal?: AbortSignal,
): Promise<void> {
  if (format === 'scorm') checkLessonSize(files.length);
  const tree = diskTree();
  let bytes = 0;
  await forEachWithProgress(files, { signal }, async (file) => {
    for (const image of new Set(await imagesOf(file, tree)))
      bytes += statSync(image, { throwIfNoEntry: false })?.size ?? 0;
    if (format === 'zip') checkZipSize(files.length, bytes);
    else checkGiftSize(bytes);
  });
}
