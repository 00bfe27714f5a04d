import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Curve } from '../../../../schema/kinds/jigsaw/curve.ts';
import { loadCut } from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  type CutName,
  chooseLayout,
  countOf,
  gridOver,
  type Layout,
} from '../../../../schema/kinds/jigsaw/grid.ts';
import { MAX_PIECES, MIN_PIECES } from '../../../../schema/kinds/jigsaw/limits.ts';
import { linesOf } from '../../../../schema/kinds/jigsaw/lines.ts';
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
import { setting } from '../../../storage/settings.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { randomSeed } from '../../random-seed.ts';
import './form.css';

const COUNTS = [
  MIN_PIECES,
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
  MAX_PIECES,
];

const CUT_LABELS: Record<CutName, string> = {
  classic: 'Classic',
  hexagons: 'Hexagons',
  irregular: 'Irregular',
};

/** Sent with the picture, so that the preview shows the very cut. */
const seed = randomSeed();
const pieces = setting('make/pieces', 48);
const cut = setting<CutName>('make/cut', 'classic');
const layout = computed(() => picture.value && chooseLayout(pieces.value, picture.value, cut.value));

export const jigsawForm: KindForm = {
  icon: 'M3 8h4.5a3 3 0 1 1 4 0H16v4.5a3 3 0 1 1 0 4V21H3z',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  hasMessage: () => true,
  submission: () => submitPicture(() => ({ pieces: pieces.value, cut: cut.value, seed })),
  clear: clearPicture,
};

function Preview({ picture }: { picture: Picture }): VNode {
  const { value: drawn } = useLoaded(async () => {
    const made = await loadCut(gridOver(picture, chooseLayout(pieces.value, picture, cut.value), seed));
    return { ...made, path: linesOf(made).slice(0, -1).map(pathOf).join('') };
  }, [picture, pieces.value, cut.value]);
  return (
    <Photo picture={picture}>
      {drawn && (
        <svg
          class={drawn.pieces.length > 300 ? 'cut-lines fine' : 'cut-lines'}
          viewBox={`0 0 ${drawn.size.width} ${drawn.size.height}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={drawn.path} />
        </svg>
      )}
    </Photo>
  );
}

function pathOf(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}

function readingOf(fitted: Layout | undefined): string {
  if (!fitted) return `About ${pieces.value}`;
  const count = countOf(fitted);
  return fitted.cut === 'irregular' ? String(count) : `${count}, in ${fitted.columns}×${fitted.rows}`;
}

function Fields(): VNode {
  return (
    <>
      <RangeField
        label="Pieces"
        reading={readingOf(layout.value)}
        min={0}
        max={COUNTS.length - 1}
        value={COUNTS.indexOf(pieces.value)}
        onChange={(index) => {
          pieces.value = COUNTS[index] ?? pieces.value;
        }}
      />
      <fieldset class="choices jigsaw-cuts">
        <legend>Cut</legend>
        {Object.entries(CUT_LABELS).map(([name, label]) => (
          <label key={name}>
            <input
              type="radio"
              name="cut"
              checked={cut.value === name}
              onChange={() => {
                cut.value = name as CutName;
              }}
            />
            {label}
          </label>
        ))}
      </fieldset>
    </>
  );
}
