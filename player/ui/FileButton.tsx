import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface FileButtonProps {
  class?: string;
  accept?: string;
  pick?: 'file' | 'files' | 'folder';
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({
  class: look,
  accept,
  pick = 'file',
  onFiles,
  children,
}: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    if (!input.current) return;
    input.current.webkitdirectory = pick === 'folder';
    input.current.click();
  }
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same files again, after fixing them, would be no change.
    currentTarget.value = '';
    if (files.length > 0 || pick === 'folder') onFiles(files);
  }
  return (
    <>
      <button type="button" class={look ?? 'button'} onClick={choose}>
        {children}
      </button>
      <input ref={input} type="file" hidden accept={accept} multiple={pick !== 'file'} onChange={take} />
    </>
  );
}
