import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Toggle } from '../../../ui/Checkbox.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { t } from '../../../ui/language/messages.ts';
import {
  type GridTimes,
  keysMoveBlank,
  slidesOnHover,
  TILE_STYLES,
  type TileStyle,
  tileStyle,
} from './stored.ts';

export function Options({ gridTimes, onClose }: { gridTimes: GridTimes; onClose(): void }): VNode {
  const styleNames: Record<TileStyle, string> = {
    fringe: t.speed.byFringe,
    rows: t.speed.byRow,
    picture: t.speed.picture,
  };
  const [isClearing, setClearing] = useState(false);
  return (
    <>
      <Dialog title={t.speed.optionsTitle} onClose={onClose}>
        <div class="stack">
          <fieldset class="choices">
            <legend>{t.speed.colours}</legend>
            {TILE_STYLES.map((style) => (
              <label key={style}>
                <input
                  type="radio"
                  name="tiles"
                  checked={style === tileStyle.value}
                  onChange={() => (tileStyle.value = style)}
                />
                {styleNames[style]}
              </label>
            ))}
          </fieldset>
          <div class="stack speed-options">
            <Toggle state={slidesOnHover} label={t.speed.hover} note={t.speed.hoverNote} />
            <Toggle state={keysMoveBlank} label={t.speed.keys} note={t.speed.keysNote} />
          </div>
          <button
            type="button"
            class="button danger"
            disabled={gridTimes.times.value.latest.length === 0}
            onClick={() => setClearing(true)}
          >
            {t.speed.clear}
          </button>
        </div>
      </Dialog>
      {isClearing && (
        <Confirm
          title={t.speed.askClear}
          action={t.speed.clearTimes}
          onConfirm={gridTimes.clear}
          onClose={() => setClearing(false)}
        >
          {t.speed.clearNote}
        </Confirm>
      )}
    </>
  );
}
