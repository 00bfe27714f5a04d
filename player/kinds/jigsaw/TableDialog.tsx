import type { VNode } from 'preact';
import { Toggle } from '../../ui/Checkbox.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { paintSwatch } from './draw/texture.ts';
import { FINISHES, type FinishName, playsSound, showsGuide, tableFinish } from './preferences.ts';
import type { Controls } from './table/controls.ts';

interface Props {
  controls: Controls;
  onTrays(): void;
  onClose(): void;
}

/** What a keen player wants and a newcomer does not need to see. */
export function TableDialog({ controls: { table, sorter }, onTrays, onClose }: Props): VNode {
  function tidyByColour(): void {
    onClose();
    sorter.tidyByColour();
  }
  return (
    <Dialog title="Table" onClose={onClose}>
      <div class="stack">
        <div class="row jigsaw-sorting">
          <button type="button" class="button" onClick={tidyByColour}>
            Tidy by colour
          </button>
          <button type="button" class="button" onClick={onTrays}>
            Trays…
          </button>
        </div>
        <fieldset class="choices jigsaw-finishes">
          <legend>Surface</legend>
          {Object.entries(FINISHES).map(([name, finish]) => (
            <label key={name}>
              <input
                type="radio"
                name="table-finish"
                checked={tableFinish.value === name}
                onChange={() => {
                  tableFinish.value = name as FinishName;
                }}
              />
              <canvas width={72} height={32} ref={(canvas) => void (canvas && paintSwatch(canvas, finish))} />
              {name}
            </label>
          ))}
        </fieldset>
        {!table.isMystery && <Toggle label="Faint guide picture under the pieces" state={showsGuide} />}
        <Toggle label="Click when pieces join" state={playsSound} />
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
