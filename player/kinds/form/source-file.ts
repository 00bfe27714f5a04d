import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { describeTooLarge, type UploadTerms } from '../../../schema/api/uploads.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../errors.ts';
import { openStore } from '../../storage/store.ts';

export const LOCATION = 'Make a puzzle';

export const terms: Signal<UploadTerms | undefined> = signal();

/**
 * Copies a chosen file into memory, since a phone may withdraw it before it is sent. One that is too large is
 * refused here: a browser shows the server's refusal only after sending all of it.
 */
export async function holdFile(file: File): Promise<File> {
  const maxBytes = terms.value?.maxBytes ?? Infinity;
  if (file.size > maxBytes) throw new PlayerError(describeTooLarge(file.name, maxBytes), LOCATION);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new PlayerError(coded('fileUnreadable', { file: file.name }), LOCATION);
  });
  return new File([bytes], file.name || 'picture');
}

/** Bytes rather than a File, which Safari cannot always store. */
interface DraftFile {
  version: 1;
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  time: number;
}

/** A photo that was never made into a puzzle should not wait for the next person at this computer. */
const DRAFT_LIFE_MS = 24 * 60 * 60_000;

const draftFiles = openStore('draft files', (stored): stored is DraftFile => {
  const file = stored as Partial<DraftFile> | null;
  return file?.version === 1 && typeof file.name === 'string' && file.bytes instanceof Uint8Array;
});

/** Keeps a chosen file over a reload. Without a file, it forgets the one under `key`. */
export async function keepDraftFile(key: string, file?: File): Promise<void> {
  if (!file) return draftFiles.remove(key);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return draftFiles.write(key, { version: 1, name: file.name, bytes, time: Date.now() });
}

export async function readDraftFile(key: string): Promise<File | undefined> {
  const kept = await draftFiles.read(key);
  if (kept && Date.now() - kept.time < DRAFT_LIFE_MS) return new File([kept.bytes], kept.name);
  if (kept) await draftFiles.remove(key);
  return undefined;
}

/** Passes on a file dropped or pasted anywhere in the window. Returns whether one is being dragged over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };

    function take(event: Event, data: DataTransfer | null): void {
      const [file] = data?.files ?? [];
      if (!file) return;
      event.preventDefault();
      onFile(file);
    }

    function hover(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }

    function drop(event: DragEvent): void {
      setOver(false);
      take(event, event.dataTransfer);
    }

    function paste(event: ClipboardEvent): void {
      // Spreadsheets and word processors copy a picture of the text along with it.
      const isTyping = event.target instanceof Element && event.target.matches('textarea, [type="text"]');
      if (!(isTyping && event.clipboardData?.types.includes('text/plain'))) take(event, event.clipboardData);
    }

    addEventListener('dragover', hover, options);
    addEventListener('dragleave', () => setOver(false), options);
    addEventListener('drop', drop, options);
    addEventListener('paste', paste, options);
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}
