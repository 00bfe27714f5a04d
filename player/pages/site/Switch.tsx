import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Checkbox } from '../../ui/fields.tsx';
import { t } from '../../ui/language/messages.ts';
import { changeSite } from './changes.ts';

interface SwitchProps {
  /** What the server said last. It is a new object at each answer. */
  answer: object;
  isOn: boolean;
  save(isOn: boolean): Promise<unknown>;
  children: ComponentChildren;
}

/** A checkbox that the server keeps. It changes at once, and then follows whatever the server says. */
export function Switch({ answer, isOn, save, children }: SwitchProps): VNode {
  const [wanted, setWanted] = useState<boolean>();
  const [unsaved, setUnsaved] = useState(0);
  // In turn, so that the last of several quick clicks is the one that stays.
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  useLayoutEffect(() => {
    if (unsaved === 0) setWanted(undefined);
  }, [answer]);

  function change(next: boolean): void {
    setWanted(next);
    setUnsaved((count) => count + 1);
    saving.current = saving.current.then(async () => {
      if (!(await changeSite(save(next), t.site.notChanged))) setWanted(undefined);
      setUnsaved((count) => count - 1);
    });
  }

  return (
    <div class="row">
      <Checkbox checked={wanted ?? isOn} onChange={change}>
        {children}
      </Checkbox>
      {unsaved > 0 && (
        <small class="busy-note" aria-busy="true">
          {t.site.saving}
        </small>
      )}
    </div>
  );
}
