import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Toggle } from '../../../ui/Checkbox.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import {
  type GridTimes,
  keysMoveBlank,
  slidesOnHover,
  TILE_STYLES,
  type TileStyle,
  tileStyle,
} from './stored.ts';

const STYLE_NAMES: Record<TileStyle, string> = { fringe: 'By fringe', rows: 'By row', picture: 'Picture' };

export function Options({ gridTimes, onClose }: { gridTimes: GridTimes; onClose(): void }): VNode {
  const [isClearing, setClearing] = useState(false);
  return (
    <>
      <Dialog title="Speed options" onClose={onClose}>
        <div class="stack">
          <fieldset class="choices">
            <legend>Tile colours</legend>
            {TILE_STYLES.map((style) => (
              <label key={style}>
                <input
                  type="radio"
                  name="tiles"
                  checked={style === tileStyle.value}
                  onChange={() => (tileStyle.value = style)}
                />
                {STYLE_NAMES[style]}
              </label>
            ))}
          </fieldset>
          <div class="stack speed-options">
            <Toggle
              state={slidesOnHover}
              label="Slide on hover"
              note="Point at the blank, and it follows your mouse or finger."
            />
            <Toggle
              state={keysMoveBlank}
              label="Keys move the blank"
              note="Otherwise a key moves a tile. Use the arrows, WASD or IJKL."
            />
          </div>
          <button
            type="button"
            class="button danger"
            disabled={gridTimes.times.value.latest.length === 0}
            onClick={() => setClearing(true)}
          >
            Clear your times
          </button>
        </div>
      </Dialog>
      {isClearing && (
        <Confirm
          title="Clear your times?"
          action="Clear the times"
          onConfirm={gridTimes.clear}
          onClose={() => setClearing(false)}
        >
          Your averages and personal bests on this size of board will be gone for good. The leaderboard stays.
        </Confirm>
      )}
    </>
  );
}
