import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { takeFocus } from '../../ui/take-focus.ts';
import { render } from './draw/renderer.ts';
import { confineFocus, returnFocusTo } from './input/focus.ts';
import { listenToKeys } from './input/keys.ts';
import { listenToPointers } from './input/pointers.ts';
import { TABLE_COLOURS, tableColour } from './preferences.ts';
import { Tools } from './Tools.tsx';
import { Hand } from './table/hand.ts';
import type { Table } from './table/table.ts';
import { rememberView } from './table/view-memory.ts';

/** The table with its tools. Preact never looks inside the table's element. */
export function Workspace({ table }: { table: Table }): VNode {
  const { clock } = table.session;
  const hand = useMemo(() => new Hand(table), [table]);
  const root = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLDivElement>(null);
  const isExpanded = useSignal(false);
  const isCarrying = useComputed(() => table.hold.value !== undefined).value;
  const isPaused = clock.paused.value;

  useLayoutEffect(() => {
    const [host, workspace] = [element.current as HTMLElement, root.current as HTMLElement];
    const listening = new AbortController();
    listenToPointers(table, hand, host, listening.signal);
    listenToKeys(table, hand, host, workspace, listening.signal);
    returnFocusTo(host, workspace, listening.signal);
    const stopRendering = render(table, host);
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
      hand.putBack();
      stopRemembering();
      stopRendering();
    };
  }, [table, hand]);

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
      <div class="jigsaw-stage" style={{ background: TABLE_COLOURS[tableColour.value] }}>
        <div
          ref={element}
          class="jigsaw-table"
          role="application"
          aria-label="Jigsaw table"
          aria-describedby="jigsaw-keys"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the table is played with keys of its own.
          tabIndex={0}
          inert={isPaused}
        />
        <p id="jigsaw-keys" class="jigsaw-keys">
          <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, then carry it. <kbd>Enter</kbd> picks up and puts
          down.
          {table.session.state.peek().rotation && (
            <>
              {' '}
              <kbd>R</kbd> turns.
            </>
          )}
        </p>
        {table.showsReference.value && !isPaused && <Reference url={table.picture.url} />}
        {isPaused && (
          <div class="jigsaw-paused">
            <h2>Paused</h2>
            <button type="button" class="button primary" onClick={() => clock.setPaused(false)}>
              <Icon name="play" />
              Back to the table
            </button>
          </div>
        )}
      </div>
      <Tools table={table} hand={hand} isExpanded={isExpanded} isDisabled={isPaused} />
    </div>
  );
}

/** The picture on the box, propped in a corner of the table. */
function Reference({ url }: { url: string }): VNode {
  const [isLarge, setLarge] = useState(false);
  return (
    <button
      type="button"
      class="jigsaw-reference"
      aria-label="Enlarge the picture"
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      <img src={url} alt="" draggable={false} />
    </button>
  );
}
