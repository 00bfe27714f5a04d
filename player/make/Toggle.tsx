import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

export function Toggle({
  state,
  label,
  note,
}: {
  state: Signal<boolean>;
  label: string;
  note: string;
}): VNode {
  return (
    <label class="check toggle">
      <input
        type="checkbox"
        checked={state.value}
        onChange={({ currentTarget }) => {
          state.value = currentTarget.checked;
        }}
      />
      <span>
        {label} <small>{note}</small>
      </span>
    </label>
  );
}
