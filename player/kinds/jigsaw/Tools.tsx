import type { VNode } from 'preact';
import type { Controls } from './table/controls.ts';
import type { Flag } from './table/table.ts';
import { ZOOM_STEP } from './table/viewport.ts';

interface ToolsProps {
  controls: Controls;
  isExpanded: Flag;
  isDisabled: boolean;
  onOptions(): void;
}

export function Tools({ controls: { table, sorter }, isExpanded, isDisabled, onOptions }: ToolsProps): VNode {
  const { viewport } = table;
  return (
    <fieldset class="jigsaw-tools" aria-label="Table tools" disabled={isDisabled}>
      <Switch icon="edges" label="Edges" hint="Show only the edge pieces (E)" flag={table.showsEdgesOnly} />
      {!table.isMystery && (
        <Switch icon="image" label="Picture" hint="Show the picture (P)" flag={table.showsReference} />
      )}
      <Switch icon="select" label="Select" hint="Select several pieces (Shift)" flag={table.isSelecting} />
      <Tool icon="tidy" label="Tidy" hint="Lay out the loose pieces (T)" onClick={() => sorter.tidy()} />
      <Tool
        icon="undo"
        label="Undo"
        hint="Undo the last tidy (U)"
        isIdle={!table.canUndo.value}
        onClick={() => sorter.undoTidy()}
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
      <Tool
        icon="settings"
        label="Table"
        hint="Trays, sorting by colour, surface and sound"
        onClick={onOptions}
      />
    </fieldset>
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
