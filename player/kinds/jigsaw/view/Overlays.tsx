import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../../schema/game/clamp.ts';
import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { Tool } from '../../board.ts';
import { DIRECTIONS } from '../input/keys.ts';
import { nameColour } from '../table/colour.ts';
import type { Controls } from '../table/controls.ts';
import './overlays.css';
import type { Table } from '../table/table.ts';

/** An arrow key moves the spot by this share of the picture. */
const STEP = 0.05;

/** The picture on the box, propped in a corner of the table. A tap on it marks the pieces of that colour. */
export function Reference({ controls: { table, sorter } }: { controls: Controls }): VNode {
  const [isLarge, setLarge] = useState(false);
  /** In shares of the picture's width and height. */
  const [spot, setSpot] = useState({ x: 0.5, y: 0.5 });
  const { width, height } = table.cut.size;
  const placeOf = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });

  function mark({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const isByKey = detail === 0;
    const at = isByKey ? spot : { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height };
    setSpot(at);
    setLarge(false);
    sorter.mark(placeOf(at));
  }

  function moveSpot(event: KeyboardEvent): void {
    const way = DIRECTIONS[event.key.toLowerCase()];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const at = { x: clamp(spot.x + STEP * way.x, 0, 1), y: clamp(spot.y + STEP * way.y, 0, 1) };
    setSpot(at);
    announce(t.jigsaw.sayColour({ colour: nameColour(...table.palette.colourAt(placeOf(at))) }));
  }

  return (
    <div class={isLarge ? 'jigsaw-reference large' : 'jigsaw-reference'}>
      <button
        type="button"
        class={table.marks.value.length > 0 ? 'jigsaw-picker marking' : 'jigsaw-picker'}
        title={t.jigsaw.pickerHint}
        aria-label={t.jigsaw.picker}
        onClick={mark}
        onKeyDown={moveSpot}
      >
        <img src={table.picture.url} alt="" draggable={false} />
        <span style={{ left: `${100 * spot.x}%`, top: `${100 * spot.y}%` }} />
      </button>
      <button
        type="button"
        class="button square"
        aria-label={t.shell.enlarge}
        aria-pressed={isLarge}
        onClick={() => setLarge(!isLarge)}
      >
        <Icon name={isLarge ? 'zoom-out' : 'zoom-in'} />
      </button>
    </div>
  );
}

/** What lies on the table only while it applies: Edges, the selected or marked pieces, and Fit on a small screen. */
export function Chips({ table, onMove }: { table: Table; onMove(): void }): VNode {
  const { viewport, isSelecting, showsEdgesOnly } = table;
  const isFitted = useComputed(() => viewport.focus.value === undefined).value;
  const [selected, marked] = [table.selected.value.size, table.marked.value.size];
  const showsMarks = selected === 0 && table.marks.value.length > 0;

  function clear(): void {
    table.clearChosen();
    isSelecting.value = false;
  }

  return (
    <>
      {showsEdgesOnly.value && (
        <div class="jigsaw-chip jigsaw-edges">
          {t.jigsaw.edges}
          <ChipButton icon="close" label={t.jigsaw.showAll} onClick={() => (showsEdgesOnly.value = false)} />
        </div>
      )}
      {(selected > 0 || showsMarks || isSelecting.value) && (
        <div class="jigsaw-chip jigsaw-chosen">
          {showsMarks ? t.jigsaw.markedCount({ count: marked }) : t.jigsaw.selectedCount({ count: selected })}
          <button
            type="button"
            class="button quiet"
            disabled={table.chosen.value.length === 0}
            onClick={onMove}
          >
            {t.jigsaw.moveTo}
          </button>
          <ChipButton icon="close" label={t.jigsaw.clear} onClick={clear} />
        </div>
      )}
      {!isFitted && (
        <div class="jigsaw-chip jigsaw-fit">
          <ChipButton icon="fit" label={t.jigsaw.fit} onClick={() => viewport.fit()} />
        </div>
      )}
    </>
  );
}

function ChipButton({ icon, label, onClick }: Tool): VNode {
  return (
    <button type="button" class="button quiet square" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
