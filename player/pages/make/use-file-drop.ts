import { useEffect, useState } from 'preact/hooks';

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
