import type { ComponentChildren, VNode } from 'preact';

interface FileButtonProps {
  class: string;
  accept: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ class: look, accept, onFile, children }: FileButtonProps): VNode {
  return (
    <label class={`file-button ${look}`}>
      {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          // Otherwise choosing the same file again would be no change.
          input.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
