import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { blankCell, cornerImage } from '../../../schema/kinds/slider/images.ts';
import { directionOf, type Position, sideOf, solvedPosition } from '../../../schema/kinds/slider/position.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { t } from '../../ui/language/messages.ts';

interface PictureProps {
  opened: OpenedPuzzle<SliderPuzzle>;
  position: Position;
  /** Closes the seams and fills in the blank. */
  isWhole: boolean;
  hasNumbers: boolean;
  /** The cell of the tile to mark. */
  hinted?: number;
}

/** The tiles as they are seen. They keep their order in the page, so a change of place is a glide. */
export function Picture({ opened, position, isWhole, hasNumbers, hinted }: PictureProps): VNode {
  const side = sideOf(position);
  const { picture } = opened.puzzle;
  return (
    <div class={`slider-picture${isWhole ? ' whole' : ''}`} style={{ '--side': side }} aria-hidden="true">
      {opened.puzzle.tiles.map((path, tile) => {
        const cell = position.tiles.indexOf(tile);
        const place = { '--row': Math.floor(cell / side), '--column': cell % side };
        if (tile === position.blank) {
          return isWhole ? (
            <div key="corner" class="slider-tile slider-corner" style={place}>
              {picture ? (
                <Part url={opened.imageUrl(picture)} tile={tile} side={side} />
              ) : (
                <Corner opened={opened} tile={tile} side={side} />
              )}
            </div>
          ) : (
            <div key="gap" class="slider-gap" style={place} />
          );
        }
        return (
          <div
            key={tile}
            class="slider-tile"
            style={place}
            data-hint={cell === hinted ? directionOf(position, cell) : undefined}
          >
            {picture ? (
              <Part url={opened.imageUrl(picture)} tile={tile} side={side} />
            ) : (
              <img src={opened.imageUrl(path)} alt="" />
            )}
            {hasNumbers && <b>{tile + 1}</b>}
          </div>
        );
      })}
    </div>
  );
}

export function Finished({
  opened,
  hasNumbers = false,
}: Pick<PictureProps, 'opened'> & { hasNumbers?: boolean }): VNode {
  const position = solvedPosition(Math.sqrt(opened.puzzle.number), blankCell(opened.puzzle));
  return (
    <div role="img" aria-label={t.shell.finishedPuzzle}>
      <Picture opened={opened} position={position} isWhole hasNumbers={hasNumbers} />
    </div>
  );
}

interface Home {
  /** Its cell in the solved board. */
  tile: number;
  side: number;
}

/** One tile's part of a picture of the whole board. */
function Part({ url, tile, side }: Home & { url: string }): VNode {
  const home = { '--home-row': Math.floor(tile / side), '--home-column': tile % side };
  return <img class="part" src={url} alt="" style={home} />;
}

/** The part that the blank covers: its own file if there is one, else that part of the thumbnail. */
function Corner({ opened: { puzzle, imageUrl }, ...home }: Home & Pick<PictureProps, 'opened'>): VNode {
  const [isMissing, setMissing] = useState(false);
  const path = cornerImage(puzzle);
  const url = !isMissing && path && imageUrl(path);
  return url ? (
    <img src={url} alt="" onError={() => setMissing(true)} />
  ) : (
    <Part url={imageUrl(puzzle.thumbnail)} {...home} />
  );
}
