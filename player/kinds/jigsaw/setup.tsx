import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../../schema/game/clamp.ts';
import { createRandom } from '../../../schema/game/random.ts';
import { cutOf } from '../../../schema/kinds/jigsaw/cut.ts';
import type { Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { chooseLayout, countOf, gridOver, type Layout } from '../../../schema/kinds/jigsaw/grid.ts';
import { BLURRY_PIECE_PIXELS, MAX_PIECES, MIN_PIECES } from '../../../schema/kinds/jigsaw/limits.ts';
import { scatter } from '../../../schema/kinds/jigsaw/scatter.ts';
import type { JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { useLoaded } from '../../ui/async.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { formatNumber, t } from '../../ui/language/messages.ts';
import type { SetupContext, SetupFieldsProps } from '../board.ts';
import { seedFor } from '../random-seed.ts';
import { loadPicture, loadPictureSize } from './picture.ts';
import { roomForTable } from './table/viewport.ts';

export interface Setup {
  /** The count asked for; the cut has the nearest that suits the picture. */
  pieces: number;
  rotation: boolean;
}

const COUNTS = [6, 12, 24, 48, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000];

/** The maker's count, unless a link asks for another. Only rotation carries over from the last game, or is the maker's. */
export function defaultSetup({ puzzle, remembered, isCasual, query }: SetupContext<JigsawPuzzle>): Setup {
  const linked = Math.round(Number(query.get('pieces')));
  const turnedLast = !isCasual && (remembered as Partial<Setup> | null | undefined)?.rotation === true;
  return {
    pieces: linked ? clamp(linked, MIN_PIECES, MAX_PIECES) : countOf(puzzle),
    rotation: query.has('rotation') ? query.get('rotation') === '1' : puzzle.rotation || turnedLast,
  };
}

export async function deal(
  opened: OpenedPuzzle<JigsawPuzzle>,
  { pieces, rotation }: Setup,
): Promise<JigsawState> {
  const size = await loadPictureSize(opened);
  const grid = gridOver(size, layoutFor(opened.puzzle, size, pieces), opened.puzzle.seed);
  const state = scatter(grid, rotation, roomForTable(), createRandom(seedFor(opened)));
  // The table will need the cut, and there is time for it while the picture is decoded.
  cutOf(grid).sidesOf(0);
  await loadPicture(opened);
  return state;
}

function layoutFor(puzzle: JigsawPuzzle, picture: Size, pieces: number): Layout {
  return pieces === countOf(puzzle) ? puzzle : chooseLayout(pieces, picture, puzzle.cut);
}

export function SetupFields({ opened, setup, onChange }: SetupFieldsProps<JigsawPuzzle, Setup>): VNode {
  const { puzzle } = opened;
  const { value: picture } = useLoaded(() => loadPictureSize(opened), [opened.id]);
  const choices = useMemo(() => {
    const asked = picture ? [...COUNTS, countOf(puzzle), setup.pieces] : [setup.pieces];
    // Of two requests that come to the same count, the later stands.
    const byCount = new Map(
      asked.map((pieces) => [picture ? countOf(layoutFor(puzzle, picture, pieces)) : pieces, pieces]),
    );
    return [...byCount].sort(([a], [b]) => a - b);
  }, [puzzle, picture, setup.pieces]);
  const isBlurry = picture && picture.width * picture.height < setup.pieces * BLURRY_PIECE_PIXELS ** 2;

  return (
    <>
      <label class="field">
        {t.jigsaw.pieces}
        <select
          value={setup.pieces}
          onChange={(event) => onChange({ ...setup, pieces: Number(event.currentTarget.value) })}
        >
          {choices.map(([count, pieces]) => (
            <option key={pieces} value={pieces}>
              {count === countOf(puzzle) ? t.jigsaw.asMade({ count }) : formatNumber(count)}
            </option>
          ))}
        </select>
        {isBlurry && <small>{t.jigsaw.blurry}</small>}
      </label>
      <Checkbox checked={setup.rotation} onChange={(rotation) => onChange({ ...setup, rotation })}>
        {t.jigsaw.rotation}
      </Checkbox>
    </>
  );
}
