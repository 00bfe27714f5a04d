import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import type { Controls } from '../table/controls.ts';
import './trays.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../../../schema/game/clamp.ts';
import { groupOf, isLoose } from '../../../../schema/kinds/jigsaw/state.ts';
import { paintAlone } from '../draw/pieces.ts';
import { describePiece } from '../input/keyboard-hand.ts';
import { keyOf } from '../input/keys.ts';
import { listenToTray, trayCommands } from '../input/tray-input.ts';
import { pixelRatio } from '../table/camera.ts';
import type { Table } from '../table/table.ts';

interface DockProps {
  controls: Controls;
  /** The table's element. */
  host: RefObject<HTMLElement | null>;
  isPaused: boolean;
}

/** The trays under the table. A drag finds its place here by `data-tray` and `data-piece`. A single tray needs no tabs. */
export function TrayDock({ controls, host, isPaused }: DockProps): VNode | null {
  const { trays } = controls.table;
  const [isTall, setTall] = useState(false);
  const [all, open, target] = [trays.all.value, trays.open.value, trays.target.value];
  if (all.length === 0) return null;
  const { resting, lifted } = controls.table;
  const isTableBare = resting.value.length + lifted.value.size === 0;
  return (
    <section class={isTall ? 'tray-dock tall' : 'tray-dock'} aria-label={t.jigsaw.trays} inert={isPaused}>
      {isTableBare && <p class="tray-hint">{t.jigsaw.dragUp}</p>}
      <div class={target === open ? 'tray target' : 'tray'}>
        <TrayStrip controls={controls} host={host} />
        <button
          type="button"
          class="button quiet tray-more"
          title={t.jigsaw.showMore}
          aria-label={t.jigsaw.showMore}
          aria-expanded={isTall}
          onClick={() => setTall(!isTall)}
        >
          <Icon name="up" />
        </button>
      </div>
      {(all.length > 1 || all[0]?.name) && (
        <div class="tray-tabs">
          {all.map(({ pieces }, tray) => (
            <button
              key={tray}
              type="button"
              class={target === tray ? 'button quiet target' : 'button quiet'}
              aria-pressed={tray === open}
              data-tray={tray}
              onClick={() => (trays.open.value = tray)}
            >
              <span>{trays.nameOf(tray)}</span> <small>{pieces.length}</small>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** The CSS pixels of a piece with its tabs, as in trays.css. */
const SLOT = 72;
/** Only the columns in view exist, and this many beyond each end. */
const SPARE_COLUMNS = 4;

interface StripProps {
  controls: Controls;
  host: RefObject<HTMLElement | null>;
}

/** The pieces of the open tray, in columns that scroll sideways. Marked pieces come first. */
function TrayStrip({ controls, host }: StripProps): VNode {
  const { table } = controls;
  const { trays } = table;
  const strip = useRef<HTMLDivElement>(null);
  const [{ first, columns, rows }, setWindow] = useState({ first: 0, columns: 0, rows: 1 });
  const [cursor, setCursor] = useState(0);
  const open = trays.open.value;
  const all = trays.all.value[open]?.pieces ?? [];
  const [marked, hides] = [table.marked.value, table.hides.value];
  const pieces = useMemo(() => {
    const rankOf = (piece: number): number => (marked.has(piece) ? 0 : 1);
    return all.filter((piece) => !hides(piece)).sort((a, b) => rankOf(a) - rankOf(b));
  }, [all, marked, hides]);
  const active = Math.min(cursor, pieces.length - 1);

  function measure(): void {
    const { scrollLeft, clientWidth, clientHeight } = strip.current as HTMLElement;
    const now = {
      first: Math.floor(scrollLeft / SLOT),
      columns: Math.ceil(clientWidth / SLOT),
      rows: Math.max(1, Math.floor(clientHeight / SLOT)),
    };
    setWindow((last) => (JSON.stringify(last) === JSON.stringify(now) ? last : now));
  }

  useLayoutEffect(() => {
    const element = strip.current as HTMLElement;
    const listening = new AbortController();
    listenToTray(controls, element, host.current as HTMLElement, listening.signal);
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => {
      listening.abort();
      resizes.disconnect();
    };
  }, [controls]);

  useLayoutEffect(() => goTo(0), [open, table.marks.value, hides, trays.sortings.value]);

  function goTo(index: number): void {
    const element = strip.current as HTMLElement;
    const within = clamp(index, 0, Math.max(0, pieces.length - 1));
    const left = SLOT * Math.floor(within / rows);
    element.scrollLeft = clamp(element.scrollLeft, left + SLOT - element.clientWidth, left);
    setCursor(within);
  }

  function press(event: KeyboardEvent): void {
    const piece = pieces[active];
    if (piece === undefined || table.hold.value) return;
    const steps: Record<string, number> = {
      arrowleft: -rows,
      arrowright: rows,
      arrowup: -1,
      arrowdown: 1,
      n: event.shiftKey ? -1 : 1,
      home: -Infinity,
      end: Infinity,
    };
    const key = keyOf(event);
    const [step, command] = [steps[key], trayCommands(controls, piece, host.current as HTMLElement)[key]];
    if (!step && !command) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) goTo(active + step);
    command?.(event.shiftKey);
  }

  const [from, to] = [rows * (first - SPARE_COLUMNS), rows * (first + columns + SPARE_COLUMNS)];
  return (
    <div
      ref={strip}
      class="tray-strip"
      role="listbox"
      aria-label={trays.nameOf(open)}
      aria-orientation="horizontal"
      aria-multiselectable="true"
      aria-activedescendant={active < 0 ? undefined : `tray-piece-${pieces[active]}`}
      data-empty={all.length === 0 ? t.jigsaw.dropHere : pieces.length === 0 ? t.jigsaw.noEdges : undefined}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={press}
    >
      <div style={{ width: `${SLOT * Math.ceil(pieces.length / rows)}px` }}>
        {pieces.flatMap((piece, index) =>
          (index >= from && index < to) || index === active
            ? [
                <Slot
                  key={piece}
                  {...{ table, piece, index, rows }}
                  count={pieces.length}
                  isActive={index === active}
                />,
              ]
            : [],
        )}
      </div>
    </div>
  );
}

interface SlotProps {
  table: Table;
  piece: number;
  index: number;
  count: number;
  rows: number;
  isActive: boolean;
}

function Slot({ table, piece, index, count, rows, isActive }: SlotProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const group = groupOf(table.state, piece);
  const halo = table.halos.value.get(group);
  const isMarked = table.marked.value.has(piece);
  const label = useMemo(() => describePiece(table, piece), [table, piece, group.turn, isMarked]);
  useLayoutEffect(() => {
    if (canvas.current && isLoose(group)) paintAlone(canvas.current, SLOT * pixelRatio(), table, group, halo);
  }, [table, group.turn, halo]);
  return (
    <canvas
      ref={canvas}
      id={`tray-piece-${piece}`}
      class={isActive ? 'active' : undefined}
      role="option"
      aria-label={label}
      aria-selected={table.selected.value.has(group)}
      aria-disabled={table.lifted.value.has(group)}
      aria-posinset={index + 1}
      aria-setsize={count}
      data-piece={piece}
      style={{ translate: `${SLOT * Math.floor(index / rows)}px ${SLOT * (index % rows)}px` }}
    />
  );
}
