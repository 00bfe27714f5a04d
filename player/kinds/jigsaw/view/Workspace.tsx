import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { rich, t } from '../../../ui/language/messages.ts';
import { takeFocus } from '../../../ui/take-focus.ts';
import { render } from '../draw/renderer.ts';
import { confineFocus, listenToKeys, returnFocusTo } from '../input/keys.ts';
import { listenToPointers } from '../input/pointers.ts';
import { FINISHES, tableFinish } from '../preferences.ts';
import { controlsFor } from '../table/controls.ts';
import type { Table } from '../table/table.ts';
import { rememberView } from '../table/view-memory.ts';
import { MoveDialog, TableDialog, TraysDialog } from './Dialogs.tsx';
import { ChosenBar, Reference } from './Overlays.tsx';
import { Tools } from './Tools.tsx';
import { TrayDock } from './TrayDock.tsx';

/** The table with its trays and tools. Preact never looks inside the table's element. */
export function Workspace({ table }: { table: Table }): VNode {
  const { clock } = table.session;
  const controls = useMemo(() => controlsFor(table), [table]);
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLDivElement>(null);
  const isExpanded = useSignal(false);
  const isCarrying = useComputed(() => table.hold.value !== undefined).value;
  const isPaused = clock.paused.value;
  const [dialog, setDialog] = useState<'table' | 'trays' | 'move'>();
  const close = (): void => setDialog(undefined);
  const { colour, ink } = FINISHES[tableFinish.value];

  useLayoutEffect(() => {
    const [host, workspace] = [element.current as HTMLElement, root.current as HTMLElement];
    const listening = new AbortController();
    listenToPointers(controls, host, listening.signal);
    listenToKeys(controls, host, workspace, listening.signal);
    returnFocusTo(host, workspace, listening.signal);
    const stopRendering = render(table, host, stage.current as HTMLElement);
    const stopFollowing = table.trays.followGame();
    const stopRemembering = rememberView(table);
    // A canvas has no elements to find, so browser tests and the benchmark ask the table where things are.
    Object.assign(host, { table });
    // Someone else's tidy may lay pieces beyond a view that showed them all.
    const stopFitting = table.session.tidies.subscribe(() => {
      if (!table.viewport.focus.value && !table.hold.value) table.viewport.fit();
    });
    return () => {
      listening.abort();
      stopFitting();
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
    return confineFocus(root.current as HTMLElement, () => {
      isExpanded.value = false;
    });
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
          {!isPaused && <ChosenBar table={table} onMove={() => setDialog('move')} />}
        </div>
        <TrayDock
          controls={controls}
          host={element}
          isPaused={isPaused}
          onManage={() => setDialog('trays')}
        />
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
      <Tools
        controls={controls}
        isExpanded={isExpanded}
        isDisabled={isPaused}
        onOptions={() => setDialog('table')}
      />
      {dialog === 'table' && (
        <TableDialog controls={controls} onTrays={() => setDialog('trays')} onClose={close} />
      )}
      {dialog === 'trays' && <TraysDialog controls={controls} onClose={close} />}
      {dialog === 'move' && <MoveDialog controls={controls} onClose={close} />}
    </div>
  );
}
