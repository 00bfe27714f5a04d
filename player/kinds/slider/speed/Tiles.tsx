import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isSolved, sideOf } from '../../../../schema/kinds/slider/position.ts';
import { cellsUpTo, type SpeedState } from '../../../../schema/kinds/slider/speed/rules.ts';
import type { SliderPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../../backend/backend.ts';
import { t } from '../../../ui/language/messages.ts';
import { takeFocus } from '../../../ui/take-focus.ts';
import { describeCell } from '../describe.ts';
import { Picture } from '../Picture.tsx';
import { colourOf } from './colours.ts';
import { listenForSpeedInput, type SpeedControls } from './controls.ts';
import { tileStyle } from './stored.ts';

interface TilesProps {
  opened: OpenedPuzzle<SliderPuzzle>;
  state: SpeedState;
  controls: SpeedControls;
  /** While the clock stands still in mid-solve, there is nothing to study. */
  isCovered: boolean;
}

/** The board. Nothing glides: each cell is a button that shows whichever tile lies there now. */
export function Tiles({ opened, state, controls, isCovered }: TilesProps): VNode {
  const board = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    takeFocus(board.current);
    return listenForSpeedInput(board.current as HTMLElement, controls);
  }, [controls]);
  const side = sideOf(state);
  const style = tileStyle.value;
  const isWon = isSolved(state);
  return (
    <div
      class={`slider speed${isWon ? ' won' : ''}${isCovered ? ' covered' : ''}`}
      style={{ '--side': side }}
    >
      {style === 'picture' ? (
        <Picture opened={opened} position={state} isWhole={isWon} hasNumbers={!isWon} />
      ) : (
        <div class="slider-picture" />
      )}
      <fieldset ref={board} class="slider-cells" aria-label={t.slider.board({ side })} tabIndex={-1}>
        {state.tiles.map((tile, cell) => {
          const isDrawn = style !== 'picture' && tile !== state.blank;
          return (
            <button
              key={cell}
              type="button"
              tabIndex={!isWon && cellsUpTo(state, cell).length > 0 ? 0 : -1}
              aria-label={describeCell(state, cell)}
              // A pointer has acted already, on its way down. This is for Enter and for screen readers.
              onClick={({ detail }) => detail === 0 && controls.slide(cell)}
            >
              {isDrawn && <b style={{ background: colourOf(state, tile, style) }}>{tile + 1}</b>}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
