import { coded } from '../../../schema/messages/coded.ts';
import { MAX_FILES } from '../../../schema/pack/limits.ts';
import type { DiskFile } from '../../backend/disk/open-files.ts';
import { PlayerError } from '../../ui/errors.ts';

export function chosenFiles(files: ArrayLike<File>): DiskFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Every file of a drop, those inside folders too. */
export async function droppedFiles(transfer: DataTransfer): Promise<DiskFile[]> {
  // The browser empties the transfer as soon as the event's handler returns, so read it before any await.
  const pending = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter(
    (entry) => entry !== null,
  );
  if (pending.length === 0) return chosenFiles(transfer.files);
  const found: DiskFile[] = [];
  for (const entry of pending) {
    // Stops the walk through a folder, such as a whole home folder, that was dropped by mistake.
    if (pending.length > MAX_FILES) {
      throw new PlayerError(coded('tooManyDropped', { limit: MAX_FILES }), 'Load');
    }
    if (entry.isDirectory) pending.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return found;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader hands out a hundred or so at a time.
  while (entries.length <= MAX_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries;
}
