import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openFiles } from '../../backend/disk/open-files.ts';
import { FileButton } from '../../ui/fields.tsx';
import { t } from '../../ui/language/messages.ts';
import { navigate } from '../../ui/route.ts';
import './load.css';
import { coded } from '../../../schema/messages/coded.ts';
import { MAX_FILES } from '../../../schema/pack/limits.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import type { DiskFile } from '../../backend/disk/open-files.ts';
import { PlayerError, report } from '../../errors.ts';
import { loadPuzzle } from '../../game/opening.ts';
import { useBusy } from '../../ui/async.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { type Listing, PuzzleBrowser } from '../gallery/PuzzleBrowser.tsx';
import { hrefOfCard, PuzzleCards } from '../gallery/PuzzleCards.tsx';

type Gathered = DiskFile[] | Promise<DiskFile[]>;

export function LoadDialog({ onClose }: { onClose(): void }): VNode {
  const [listing, setListing] = useState<Listing>({ search: '', page: 1 });
  const [diskCards, setDiskCards] = useState<PuzzleCard[]>();

  const [isBusy, run] = useBusy();
  const load = (address: string): Promise<void> => run(() => open(address));
  const openFromDisk = (gathered: Gathered): Promise<void> => run(() => offerFiles(gathered));

  async function open(address: string): Promise<void> {
    if (await loadPuzzle(address)) onClose();
  }

  async function offerFiles(gathered: Gathered): Promise<void> {
    try {
      const cards = await openFiles(await gathered);
      const [only] = cards;
      if (!only || cards.length > 1) setDiskCards(cards);
      else if (only.count) navigate(hrefOfCard(only));
      else await open(only.address);
    } catch (error) {
      report(error, t.gallery.notOpened);
    }
  }

  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    function drop(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      void openFromDisk(droppedFiles(event.dataTransfer));
    }
    addEventListener('dragover', allow);
    addEventListener('drop', drop);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', drop);
    };
  });

  return (
    <Dialog grows wide title={t.gallery.loadTitle} onClose={onClose}>
      <div class="stack">
        {diskCards ? (
          <div class="stack puzzle-list">
            <h3>{t.gallery.fromYourDevice}</h3>
            <PuzzleCards cards={diskCards} onChoose={load} />
          </div>
        ) : (
          <PuzzleBrowser listing={listing} onListing={setListing} onChoose={load} />
        )}
        <div class="load-other">
          <form
            class="field-with-button"
            onSubmit={(event) => {
              event.preventDefault();
              void load(String(new FormData(event.currentTarget).get('file')).trim());
            }}
          >
            <label class="field">
              {t.gallery.fileName}
              <input
                name="file"
                required
                pattern=".*\S.*"
                placeholder="fifteen.puz"
                autocapitalize="none"
                spellcheck={false}
              />
            </label>
            <button type="submit" class="button">
              {t.gallery.open}
            </button>
          </form>
          <div class="load-drop row">
            {isBusy ? (
              <p class="busy-note" aria-busy="true">
                {t.gallery.opening}
              </p>
            ) : (
              <p class="muted">{t.gallery.dropHere}</p>
            )}
            <FileButton pick="folder" onFiles={(files) => openFromDisk(chosenFiles(files))}>
              <Icon name="folder" /> {t.gallery.chooseFolder}
            </FileButton>
            <FileButton pick="files" onFiles={(files) => openFromDisk(chosenFiles(files))}>
              <Icon name="image" /> {t.gallery.chooseFiles}
            </FileButton>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function chosenFiles(files: ArrayLike<File>): DiskFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Every file of a drop, those inside folders too. */
async function droppedFiles(transfer: DataTransfer): Promise<DiskFile[]> {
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
