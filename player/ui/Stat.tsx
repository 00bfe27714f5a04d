import type { ComponentChildren, VNode } from 'preact';

/** One figure of the status bar. */
export function Stat({ label, value }: { label: string; value: ComponentChildren }): VNode {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd data-stat={label}>{value}</dd>
    </div>
  );
}
