import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../errors/report.ts';
import { Checkbox } from '../ui/Checkbox.tsx';

interface SwitchProps {
  initially: boolean;
  save(isOn: boolean): Promise<unknown>;
  children: ComponentChildren;
}

/** A checkbox that the server keeps. It changes at once, and changes back if the server refuses. */
export function Switch({ initially, save, children }: SwitchProps): VNode {
  const [isOn, setOn] = useState(initially);

  async function change(wanted: boolean): Promise<void> {
    setOn(wanted);
    if (!(await attempt(save(wanted), 'That could not be changed'))) setOn(!wanted);
  }

  return (
    <Checkbox checked={isOn} onChange={change}>
      {children}
    </Checkbox>
  );
}
