import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { rich, t } from '../../../ui/language/messages.ts';
import { useNotice } from '../../../ui/notices.tsx';
import { takeFocus } from '../../../ui/take-focus.ts';
import type { Tool } from '../../board.ts';
import { render } from '../draw/renderer.ts';
import { listenToKeys, returnFocusTo } from '../input/keys.ts';
import { listenToPointers } from '../input/pointers.ts';
import type { Controls } from '../table/controls.ts';
import { rememberView } from '../table/view-memory.ts';
import { ZOOM_STEP } from '../table/viewport.ts';
import type { DialogName } from './Dialogs.tsx';
import { Chips, Reference } from './Overlays.tsx';
import { TrayDock } from './TrayDock.tsx';

interface Props {
  controls: Controls;
  onOpen(dialog: DialogName): void;
}

/** The table with its trays. Preact never looks inside the table's element. */
export function Workspace({ controls, onOpen }: Props): VNode {
  const { table } = controls;
  const { clock } = table.session;
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLDivElement>(null);
  const isExpanded = useSignal(false);
  const isCarrying = useComputed(() => table.hold.value !== undefined).value;
  const isPaused = clock.paused.value;
  const { colour, ink } = table.finish.value;
  useNotice(table.history.isAtJoin.value ? { text: t.jigsaw.joinStays } : undefined);

  useLayoutEffect(() => {
    const host = element.current as HTMLElement;
    const frame = root.current?.closest<HTMLElement>('.game, .casual') as HTMLElement;
    const listening = new AbortController();
    listenToPointers(controls, host, listening.signal);
    listenToKeys(controls, host, frame, listening.signal);
    returnFocusTo(host, frame, listening.signal);
    const stopRendering = render(table, host, stage.current as HTMLElement);
    const stopFollowing = table.history.keep();
    const stopRemembering = rememberView(table);
    // A canvas has no elements to find, so browser tests and the benchmark ask the table where things are.
    Object.assign(host, { table });
    // Someone else's tidy may lay pieces beyond a view that showed them all.
    const stopFitting = table.session.tidies?.subscribe(() => {
      if (!table.viewport.focus.value && !table.hold.value) table.viewport.fit();
    });
    return () => {
      listening.abort();
      stopFitting?.();
      stopFollowing();
      controls.hand.putBack();
      stopRemembering();
      stopRendering();
    };
  }, [table, controls]);

  useLayoutEffect(() => {
    if (!isPaused) takeFocus(element.current);
  }, [isPaused]);

  useLayoutEffect(() => {
    if (!isExpanded.value) return;
    function leave({ key, defaultPrevented }: KeyboardEvent): void {
      if (key === 'Escape' && !defaultPrevented && openDialogs.peek() === 0) isExpanded.value = false;
    }
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, [isExpanded.value]);

  return (
    <div ref={root} class={`jigsaw${isExpanded.value ? ' expanded' : ''}${isCarrying ? ' carrying' : ''}`}>
      <div ref={stage} class="jigsaw-stage" style={{ '--table': colour, '--on-table': ink }}>
        <div class="jigsaw-top">
          <div
            ref={element}
            class="jigsaw-table"
            role="application"
            aria-label={t.jigsaw.tableLabel}
            aria-describedby="jigsaw-keys"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the table is played with keys of its own.
            tabIndex={0}
            inert={isPaused}
          />
          <p id="jigsaw-keys" class="jigsaw-keys">
            {rich(t.jigsaw.keys)}
            {table.session.state.peek().rotation && <> {rich(t.jigsaw.turnKey)}</>}
          </p>
          {table.showsReference.value && !isPaused && <Reference controls={controls} />}
          {!isPaused && <Chips table={table} onMove={() => onOpen('move')} />}
        </div>
        <TrayDock controls={controls} host={element} isPaused={isPaused} />
        {isPaused && (
          <div class="jigsaw-paused">
            <h2>{t.jigsaw.paused}</h2>
            <button type="button" class="button primary" onClick={() => clock.setPaused(false)}>
              <Icon name="play" />
              {t.jigsaw.backToTable}
            </button>
          </div>
        )}
      </div>
      <fieldset class="jigsaw-view" aria-label={t.jigsaw.tools} disabled={isPaused}>
        <ViewButton
          icon="zoom-in"
          label={t.jigsaw.zoomIn}
          hint={t.jigsaw.zoomInHint}
          onClick={() => table.viewport.zoom(ZOOM_STEP)}
        />
        <ViewButton
          icon="zoom-out"
          label={t.jigsaw.zoomOut}
          hint={t.jigsaw.zoomOutHint}
          onClick={() => table.viewport.zoom(1 / ZOOM_STEP)}
        />
        <ViewButton
          icon="fit"
          label={t.jigsaw.fit}
          hint={t.jigsaw.fitHint}
          onClick={() => table.viewport.fit()}
        />
        <ViewButton
          icon="expand"
          label={t.jigsaw.expand}
          hint={t.jigsaw.expandHint}
          isOn={isExpanded.value}
          onClick={() => (isExpanded.value = !isExpanded.value)}
        />
        <ViewButton
          icon="settings"
          label={t.jigsaw.table}
          hint={t.jigsaw.tableHint}
          onClick={() => onOpen('table')}
        />
      </fieldset>
    </div>
  );
}

/** These stand beside the table where there is room; jigsaw.css says which. */
function ViewButton({ icon, label, hint, isOn, onClick }: Tool): VNode {
  return (
    <button
      type="button"
      class={`button quiet square view-${icon}`}
      title={hint}
      aria-label={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
