import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import './load.css';
import type { PuzzleCard } from '../../backend/backend.ts';
import type { DiskFile } from '../../disk/open-files.ts';
import { report } from '../../errors/report.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { type Listing, PuzzleBrowser } from '../gallery/PuzzleBrowser.tsx';
import { PuzzleCards } from '../gallery/PuzzleCards.tsx';
import { loadPuzzle } from '../game/stage.ts';
import { chosenFiles, droppedFiles } from './gather-files.ts';

export function LoadDialog({ onClose }: { onClose(): void }): VNode {
  const [listing, setListing] = useState<Listing>({ search: '', page: 1 });
  const [diskCards, setDiskCards] = useState<PuzzleCard[]>();

  async function load(address: string): Promise<void> {
    if (await loadPuzzle(address)) onClose();
  }

  async function openFromDisk(gathered: DiskFile[] | Promise<DiskFile[]>): Promise<void> {
    try {
      const [files, { openFiles }] = await Promise.all([gathered, import('../../disk/open-files.ts')]);
      const cards = await openFiles(files);
      if (cards.length === 1 && cards[0]) await load(cards[0].address);
      else setDiskCards(cards);
    } catch (error) {
      report(error, 'That could not be opened');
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
    <Dialog wide title="Load a puzzle" onClose={onClose}>
      <div class="stack">
        {diskCards ? (
          <>
            <h3>From your device</h3>
            <PuzzleCards cards={diskCards} onChoose={load} />
          </>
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
              File name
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
              Open
            </button>
          </form>
          <div class="load-drop row">
            <p class="muted">Drop a folder, a zip, or a .puz with its pictures here.</p>
            <FileButton icon="folder" label="Choose a folder" folder onFiles={openFromDisk} />
            <FileButton icon="image" label="Choose files" onFiles={openFromDisk} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}

interface FileButtonProps {
  icon: IconName;
  label: string;
  folder?: boolean;
  onFiles(files: DiskFile[]): void;
}

function FileButton({ icon, label, folder = false, onFiles }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    if (!input.current) return;
    input.current.webkitdirectory = folder;
    // Cleared, so that choosing the same files again after fixing them counts as a change.
    input.current.value = '';
    input.current.click();
  }
  return (
    <>
      <button type="button" class="button" onClick={choose}>
        <Icon name={icon} />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={(event) => onFiles(chosenFiles(event.currentTarget.files))}
      />
    </>
  );
}
