import type { VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { t } from '../../ui/language/messages.ts';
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
    <Dialog title={t.jigsaw.table} onClose={onClose}>
      <div class="stack">
        <div class="row jigsaw-sorting">
          <button type="button" class="button" onClick={tidyByColour}>
            {t.jigsaw.tidyByColour}
          </button>
          <button type="button" class="button" onClick={onTrays}>
            {t.jigsaw.openTrays}
          </button>
        </div>
        <fieldset class="choices jigsaw-finishes">
          <legend>{t.jigsaw.surface}</legend>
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
              {t.jigsaw.finish({ finish: name })}
            </label>
          ))}
        </fieldset>
        {!table.isMystery && <Toggle label={t.jigsaw.guide} state={showsGuide} />}
        <Toggle label={t.jigsaw.sound} state={playsSound} />
        <button type="button" class="button primary" onClick={onClose}>
          {t.jigsaw.done}
        </button>
      </div>
    </Dialog>
  );
}
