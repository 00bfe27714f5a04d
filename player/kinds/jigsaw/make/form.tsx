import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Curve, cutGrid } from '../../../../schema/kinds/jigsaw/cut.ts';
import { chooseLayout, countOf, gridOver, sizeOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { properties as OPTIONS } from '../../../../schema/kinds/jigsaw/options.schema.json';
import type { KindForm } from '../../../make/kind-form.ts';
import { Photo, PictureSource } from '../../../make/picture/PictureSource.tsx';
import {
  choosePicture,
  clearPicture,
  type Picture,
  picture,
  submitPicture,
} from '../../../make/picture/picture.ts';
import { RangeField } from '../../../make/RangeField.tsx';
import { randomSeed } from '../../random-seed.ts';

const { minimum, maximum } = OPTIONS.pieces;
const COUNTS = [
  minimum,
  6,
  12,
  24,
  35,
  48,
  70,
  100,
  150,
  200,
  300,
  400,
  500,
  750,
  1000,
  1500,
  2000,
  3000,
  maximum,
];

/** Sent with the picture, so that the preview shows the very cut. */
const seed = randomSeed();
const pieces = signal(48);
const layout = computed(() => picture.value && chooseLayout(pieces.value, picture.value));

export const jigsawForm: KindForm = {
  icon: 'M3 8h4.5a3 3 0 1 1 4 0H16v4.5a3 3 0 1 1 0 4V21H3z',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  hasMessage: () => true,
  submission: () => submitPicture(() => ({ pieces: pieces.value, seed })),
  clear: clearPicture,
};

function Preview({ picture }: { picture: Picture }): VNode {
  const { grid, lines } = useMemo(() => {
    const { grid, across, down } = cutGrid(gridOver(picture, chooseLayout(pieces.value, picture), seed));
    const inner = [...across, ...down].flat().filter(({ bulge }) => bulge !== 0);
    return { grid, lines: inner.map(({ curve }) => pathOf(curve)).join('') };
  }, [picture, pieces.value]);
  const { width, height } = sizeOf(grid);
  return (
    <Photo picture={picture}>
      <svg
        class={countOf(grid) > 300 ? 'cut-lines fine' : 'cut-lines'}
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={lines} />
      </svg>
    </Photo>
  );
}

function pathOf(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}

function Fields(): VNode {
  const fitted = layout.value;
  return (
    <RangeField
      label="Pieces"
      reading={fitted ? `${countOf(fitted)}, in ${fitted.columns}×${fitted.rows}` : `About ${pieces.value}`}
      min={0}
      max={COUNTS.length - 1}
      value={COUNTS.indexOf(pieces.value)}
      onChange={(index) => {
        pieces.value = COUNTS[index] ?? pieces.value;
      }}
    />
  );
}
