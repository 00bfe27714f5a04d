import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { MAX_NAME_LENGTH, playerName } from '../storage/settings.ts';
import { t } from './language/messages.ts';

interface CheckboxProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

/** A checkbox that keeps its value in a signal. */
export function Toggle(props: { state: { value: boolean }; label: string; note?: string }): VNode {
  const { state, label, note } = props;
  return (
    <Checkbox checked={state.value} onChange={(checked) => (state.value = checked)}>
      {label}
      {note && <small>{note}</small>}
    </Checkbox>
  );
}

/** The name that was last given on this device. */
export function currentName(): string {
  return playerName.peek() || t.shell.defaultName;
}

/** Where games are recorded it says so, and a name has to be given. */
export function NameField({
  isRecorded,
  note = t.shell.teacherSees,
}: {
  isRecorded?: boolean;
  note?: string;
}): VNode {
  const noteId = useId();
  const name = currentName();
  return (
    <>
      <label class="field">
        {t.shell.yourName}
        <input
          name="player"
          defaultValue={isRecorded && name === t.shell.defaultName ? '' : name}
          required={isRecorded}
          pattern={isRecorded ? '.*\\S.*' : undefined}
          aria-describedby={isRecorded ? noteId : undefined}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="nickname"
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {isRecorded && <small id={noteId}>{note}</small>}
    </>
  );
}

/** Remembers and returns the name in a form that holds a NameField. An empty one never stops a game. */
export function takeName(form: HTMLFormElement): string {
  const typed = String(new FormData(form).get('player'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  playerName.value = typed || t.shell.defaultName;
  return playerName.peek();
}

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
