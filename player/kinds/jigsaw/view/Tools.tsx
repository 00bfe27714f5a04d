import type { VNode } from 'preact';
import { t } from '../../../ui/language/messages.ts';
import type { Controls } from '../table/controls.ts';
import type { Flag } from '../table/table.ts';
import { ZOOM_STEP } from '../table/viewport.ts';

interface ToolsProps {
  controls: Controls;
  isExpanded: Flag;
  isDisabled: boolean;
  onOptions(): void;
}

export function Tools({ controls: { table, sorter }, isExpanded, isDisabled, onOptions }: ToolsProps): VNode {
  const { viewport } = table;
  return (
    <fieldset class="jigsaw-tools" aria-label={t.jigsaw.tools} disabled={isDisabled}>
      <Switch icon="edges" label={t.jigsaw.edges} hint={t.jigsaw.edgesHint} flag={table.showsEdgesOnly} />
      {!table.isMystery && (
        <Switch
          icon="image"
          label={t.jigsaw.picture}
          hint={t.jigsaw.pictureHint}
          flag={table.showsReference}
        />
      )}
      <Switch icon="select" label={t.jigsaw.select} hint={t.jigsaw.selectHint} flag={table.isSelecting} />
      <Tool icon="tidy" label={t.jigsaw.tidy} hint={t.jigsaw.tidyHint} onClick={() => sorter.tidy()} />
      <Tool
        icon="undo"
        label={t.jigsaw.undo}
        hint={t.jigsaw.undoHint}
        isIdle={!table.canUndo.value}
        onClick={() => sorter.undoTidy()}
      />
      <Tool
        icon="zoom-in"
        label={t.jigsaw.zoomIn}
        hint={t.jigsaw.zoomInHint}
        onClick={() => viewport.zoom(ZOOM_STEP)}
      />
      <Tool
        icon="zoom-out"
        label={t.jigsaw.zoomOut}
        hint={t.jigsaw.zoomOutHint}
        onClick={() => viewport.zoom(1 / ZOOM_STEP)}
      />
      <Tool icon="fit" label={t.jigsaw.fit} hint={t.jigsaw.fitHint} onClick={() => viewport.fit()} />
      <Switch icon="expand" label={t.jigsaw.expand} hint={t.jigsaw.expandHint} flag={isExpanded} />
      <Tool icon="settings" label={t.jigsaw.table} hint={t.jigsaw.tableHint} onClick={onOptions} />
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
