import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Toggle } from '../../ui/Checkbox.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { playsSound, showsGuide, TABLE_COLOURS, type TableColour, tableColour } from './preferences.ts';
import type { Hand } from './table/hand.ts';
import type { Flag, Table } from './table/table.ts';
import { ZOOM_STEP } from './table/viewport.ts';

interface ToolsProps {
  table: Table;
  hand: Hand;
  isExpanded: Flag;
  isDisabled: boolean;
}

export function Tools({ table, hand, isExpanded, isDisabled }: ToolsProps): VNode {
  const { viewport } = table;
  const [hasOptions, setOptions] = useState(false);
  return (
    <>
      <fieldset class="jigsaw-tools" aria-label="Table tools" disabled={isDisabled}>
        <Switch icon="edges" label="Edges" hint="Show only the edge pieces (E)" flag={table.showsEdgesOnly} />
        {!table.isMystery && (
          <Switch icon="image" label="Picture" hint="Show the picture (P)" flag={table.showsReference} />
        )}
        <Switch icon="select" label="Select" hint="Select several pieces (Shift)" flag={table.isSelecting} />
        <Tool icon="tidy" label="Tidy" hint="Lay out the loose pieces (T)" onClick={() => hand.tidy()} />
        <Tool
          icon="undo"
          label="Undo"
          hint="Undo the last tidy (U)"
          isIdle={!table.canUndo.value}
          onClick={() => hand.undoTidy()}
        />
        <Tool icon="zoom-in" label="Zoom in" hint="Zoom in (+)" onClick={() => viewport.zoom(ZOOM_STEP)} />
        <Tool
          icon="zoom-out"
          label="Zoom out"
          hint="Zoom out (-)"
          onClick={() => viewport.zoom(1 / ZOOM_STEP)}
        />
        <Tool icon="fit" label="Fit" hint="Show every piece (F)" onClick={() => viewport.fit()} />
        <Switch
          icon="expand"
          label="Expand"
          hint="Give the table the whole window (Esc leaves)"
          flag={isExpanded}
        />
        <Tool icon="settings" label="Table" hint="Colour, guide and sound" onClick={() => setOptions(true)} />
      </fieldset>
      {hasOptions && <OptionsDialog hasGuide={!table.isMystery} onClose={() => setOptions(false)} />}
    </>
  );
}

interface Face {
  icon: string;
  label: string;
  hint: string;
}

function Switch({ flag, ...face }: Face & { flag: Flag }): VNode {
  function flip(): void {
    flag.value = !flag.value;
  }
  return <Tool {...face} isPressed={flag.value} onClick={flip} />;
}

interface ToolProps extends Face {
  isPressed?: boolean;
  /** It has nothing to do now. Disabling it would drop the focus that it may have. */
  isIdle?: boolean;
  onClick(): void;
}

function Tool({ icon, label, hint, isPressed, isIdle, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={`button quiet tool-${icon}`}
      title={hint}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <span class={`icon icon-${icon}`} aria-hidden="true" />
      {label}
    </button>
  );
}

function OptionsDialog({ hasGuide, onClose }: { hasGuide: boolean; onClose(): void }): VNode {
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
        {hasGuide && <Toggle label="Faint guide picture under the pieces" state={showsGuide} />}
        <Toggle label="Click when pieces join" state={playsSound} />
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
