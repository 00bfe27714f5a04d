import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

const SCRAPS = 70;

export function Confetti(): VNode {
  const [scraps] = useState(() =>
    Array.from({ length: SCRAPS }, (_, index) => (
      <i
        key={index}
        style={{ '--across': Math.random(), '--drift': Math.random() - 0.5, '--late': Math.random() }}
      />
    )),
  );
  return (
    <div class="confetti" aria-hidden="true">
      {scraps}
    </div>
  );
}
