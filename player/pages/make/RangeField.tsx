import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface RangeFieldProps {
  label: string;
  /** The value in words. */
  reading: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

export function RangeField({ label, reading, onChange, ...range }: RangeFieldProps): VNode {
  const id = useId();
  return (
    <div class="range-field">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{reading}</span>
      <input
        id={id}
        type="range"
        {...range}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
