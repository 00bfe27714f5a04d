import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { JIGSAW } from '../../../schema/testing/library.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { exportPuzzles } from './export.ts';

test.each([
  ['gift.html', 6, /more than the 100 MB of pictures/],
  ['pack.zip', 51, /more than the 1000 MB of pictures/],
])('too large a %s is refused before any puzzle is opened', async (out, count, message) => {
  const puzzles = Array.from({ length: count }, (_, index) => [`puzzles/${index}.puz`, JIGSAW]);
  const library = writeFiles(tempFolder(), { ...Object.fromEntries(puzzles), 'Images/corners/4.gif': '' });
  truncateSync(join(library, 'Images/corners/4.gif'), 20e6);
  const onProgress = vi.fn();
  const exporting = exportPuzzles([`${library}/puzzles/*.puz`], { out: join(library, out), onProgress });
  await expect(exporting).rejects.toThrow(message);
  expect(onProgress).not.toHaveBeenCalled();
});
