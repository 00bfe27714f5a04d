import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { directionOf, type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { t } from '../../ui/language/messages.ts';
import { takeFocus } from '../../ui/take-focus.ts';
import { describeCell } from './describe.ts';
import { type Controls, listenForInput } from './input.ts';

interface CellsProps extends Controls {
  position: Position;
  hinted?: number;
}

/**
 * A button over each cell. The buttons stand still while the tiles glide beneath them,
 * so a quick click always means the tile that is there by the rules, and reading order is the board's order.
 */
export function Cells({ position, hinted, slide, sourceFor }: CellsProps): VNode {
  const board = useRef<HTMLFieldSetElement>(null);
  useEffect(() => takeFocus(board.current), []);
  const side = sideOf(position);
  useLayoutEffect(
    () => listenForInput(board.current as HTMLElement, { slide, sourceFor }),
    [slide, sourceFor],
  );
  return (
    <fieldset ref={board} class="slider-cells" aria-label={t.slider.board({ side })} tabIndex={-1}>
      {position.tiles.map((_, cell) => (
        <button
          key={cell}
          type="button"
          value={cell}
          tabIndex={directionOf(position, cell) ? 0 : -1}
          aria-label={describeCell(position, cell, cell === hinted)}
          onClick={() => slide(cell)}
        />
      ))}
    </fieldset>
  );
}
