import type { VNode } from 'preact';
import { MAX_NAME_LENGTH, playerName } from '../storage/settings.ts';
import { t } from './language/messages.ts';

/** The name that was last given on this device. */
export function currentName(): string {
  return playerName.peek() || t.shell.defaultName;
}

export function NameField(): VNode {
  return (
    <label class="field">
      {t.shell.yourName}
      <input
        name="player"
        defaultValue={currentName()}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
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
