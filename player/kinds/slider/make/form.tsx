import type { VNode } from 'preact';
import { properties as OPTIONS } from '../../../../schema/kinds/slider/options.schema.json';
import { CropFrame } from '../../../make/crop/CropFrame.tsx';
import {
  centredSquare,
  largestSide,
  MIN_SHARE,
  resizeSquare,
  type Square,
  sharesOf,
} from '../../../make/crop/square.ts';
import type { KindForm } from '../../../make/kind-form.ts';
import { Photo, PictureSource } from '../../../make/picture/PictureSource.tsx';
import { choosePicture, clearPicture, type Picture, submitPicture } from '../../../make/picture/picture.ts';
import { RangeField } from '../../../make/RangeField.tsx';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/Checkbox.tsx';

const LARGEST_GRID = { classic: 4, extended: OPTIONS.grid.maximum };

const wantedGrid = setting('make/grid', OPTIONS.grid.default);
const isClassic = setting('make/classic', false);
const isWhole = setting('make/whole', false);
const crop = setting<{ of: string; square: Square } | null>('make/crop', null);

export const sliderForm: KindForm = {
  icon: 'M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM21 17h-7m3-3-3 3 3 3',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  hasMessage: () => !isClassic.value,
  submission: () =>
    submitPicture((picture) => ({
      grid: grid(),
      extended: !isClassic.value,
      crop: isWhole.value ? 'contain' : sharesOf(squareOf(picture), picture),
    })),
  clear: clearPicture,
};

function largestGrid(): number {
  return isClassic.value ? LARGEST_GRID.classic : LARGEST_GRID.extended;
}

function grid(): number {
  return Math.min(wantedGrid.value, largestGrid());
}

/** The same after a reload, when the picture is opened anew. */
function nameOf({ file, width, height }: Picture): string {
  return [file.name, file.size, width, height].join();
}

function squareOf(picture: Picture): Square {
  return crop.value?.of === nameOf(picture) ? crop.value.square : centredSquare(picture);
}

function Preview({ picture }: { picture: Picture }): VNode {
  const square = squareOf(picture);
  const percent = Math.round((100 * square.side) / largestSide(picture));
  function setSquare(next: Square): void {
    crop.value = { of: nameOf(picture), square: next };
  }
  return (
    <>
      <Photo picture={picture} padded={isWhole.value}>
        {isWhole.value ? (
          <GridLines />
        ) : (
          <CropFrame picture={picture} square={square} onChange={setSquare}>
            <GridLines />
          </CropFrame>
        )}
      </Photo>
      {!isWhole.value && (
        <>
          <p class="muted photo-hint">Drag the square to move it, or a corner to resize it.</p>
          <RangeField
            label="Crop size"
            reading={`${percent}%`}
            min={100 * MIN_SHARE}
            max={100}
            value={percent}
            onChange={(next) => setSquare(resizeSquare(square, (next / 100) * largestSide(picture), picture))}
          />
        </>
      )}
    </>
  );
}

/** The tiles' edges, with the corner that the blank covers shaded. */
function GridLines(): VNode {
  const side = grid();
  const lines = Array.from(
    { length: side - 1 },
    (_, index) => `M${index + 1} 0V${side}M0 ${index + 1}H${side}`,
  );
  return (
    <svg class="cut-lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <rect x={side - 1} y={side - 1} width="1" height="1" />
      <path d={lines.join('')} />
    </svg>
  );
}

function Fields(): VNode {
  const side = grid();
  return (
    <>
      <RangeField
        label="Grid"
        reading={`${side}×${side}, ${side * side - 1} tiles`}
        min={OPTIONS.grid.minimum}
        max={largestGrid()}
        value={side}
        onChange={(next) => {
          wantedGrid.value = next;
        }}
      />
      <Toggle state={isWhole} label="Keep the whole picture" note="White borders make it square." />
      <Toggle
        state={isClassic}
        label="Classic format"
        note="Opens in the original Python game too. Smaller tiles, up to 4×4, and no message."
      />
    </>
  );
}
