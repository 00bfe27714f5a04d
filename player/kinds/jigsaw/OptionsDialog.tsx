import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { playsSound, showsGuide, TABLE_COLOURS, type TableColour, tableColour } from './preferences.ts';

export function OptionsDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="Table" onClose={onClose}>
      <div class="stack">
        <fieldset class="choices jigsaw-colours">
          <legend>Colour</legend>
          {Object.entries(TABLE_COLOURS).map(([name, colour]) => (
            <label key={name}>
              <input
                type="radio"
                name="table-colour"
                checked={tableColour.value === name}
                onChange={() => {
                  tableColour.value = name as TableColour;
                }}
              />
              <span style={{ background: colour }} />
              {name}
            </label>
          ))}
        </fieldset>
        <Check label="Faint guide picture under the pieces" flag={showsGuide} />
        <Check label="Click when pieces join" flag={playsSound} />
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

function Check({ label, flag }: { label: string; flag: Signal<boolean> }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={flag.value}
        onChange={(event) => {
          flag.value = event.currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}
