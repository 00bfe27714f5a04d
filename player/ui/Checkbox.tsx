import type { ComponentChildren, VNode } from 'preact';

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
