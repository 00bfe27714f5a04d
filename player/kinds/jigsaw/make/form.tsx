/** @needs maker */

import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Curve } from '../../../../schema/kinds/jigsaw/curve.ts';
import { cutOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  type CutName,
  chooseLayout,
  countOf,
  gridOver,
  type Layout,
} from '../../../../schema/kinds/jigsaw/grid.ts';
import { MAX_PIECES, MIN_PIECES } from '../../../../schema/kinds/jigsaw/limits.ts';
import { linesOf } from '../../../../schema/kinds/jigsaw/lines.ts';
import { autoCrop } from '../../../../schema/kinds/jigsaw/make/maker.ts';
import type { FixedCrop } from '../../../../schema/make/crop.ts';
import type { Picture as OpenPicture } from '../../../../schema/make/pictures.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import { setting } from '../../../storage/settings.ts';
import { useLoaded } from '../../../ui/async.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { t } from '../../../ui/language/messages.ts';
import { CropEditor, CropTools, cropState } from '../../form/crop/CropEditor.tsx';
import { type Frame, frameOf, type Shares } from '../../form/crop/frame.ts';
import { GiftLanguageField, RangeField } from '../../form/Details.tsx';
import { giftLanguage, mystery } from '../../form/draft.ts';
import type { KindForm } from '../../form/fields.ts';
import { type Edited, edited, field } from '../../form/fields.ts';
import { MysteryToggle, PictureSource } from '../../form/picture/PictureSource.tsx';
import {
  choosePicture,
  clearPicture,
  type Picture,
  picture,
  submitPicture,
} from '../../form/picture/picture.ts';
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

/** Sent with the picture, so that the preview shows the very cut. */
const seed = field(signal(randomSeed()), (edited) => jigsawOf(edited).seed);
const pieces = field(setting('make/pieces', 48), (edited) => countOf(jigsawOf(edited)));
const cut = field(setting<CutName>('make/cut', 'classic'), (edited) => jigsawOf(edited).cut ?? 'classic');
const rotation = field(setting('make/rotation', false), (edited) => jigsawOf(edited).rotation === true);
const crop = cropState('make/jigsaw-crop', { isSquare: false });
const layout = computed(() => picture.value && chooseLayout(pieces.value, framed(picture.value), cut.value));

export const jigsawForm: KindForm = {
  icon: 'M3 8h4.5a3 3 0 1 1 4 0H16v4.5a3 3 0 1 1 0 4V21H3z',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  submission: () =>
    submitPicture(
      {
        // The count on show, or the maker would warn that it differs. An edit must not change it unasked.
        pieces: layout.value && !edited.value ? countOf(layout.value) : pieces.value,
        cut: cut.value,
        seed: seed.value,
        rotation: rotation.value || undefined,
        language: giftLanguage.value || undefined,
        mystery: mystery.value || undefined,
      },
      cropOf,
    ),
  clear: clearPicture,
};

function jigsawOf({ opened }: Edited): JigsawPuzzle {
  return opened.puzzle as JigsawPuzzle;
}

function framed(picture: Picture): Frame {
  return frameOf(crop.sharesOf(picture), picture);
}

/** An uncropped jigsaw is remembered as that, and not by its pixels, so that another picture fits it later. */
function cropOf(picture: Picture): Shares | 'contain' {
  const { width, height } = framed(picture);
  return width === picture.width && height === picture.height ? 'contain' : crop.sharesOf(picture);
}

async function findCrop(picture: OpenPicture): Promise<FixedCrop> {
  return autoCrop(picture, pieces.value);
}

function Preview({ picture }: { picture: Picture }): VNode {
  const frame = framed(picture);
  const fitted = layout.value ?? chooseLayout(pieces.value, frame, cut.value);
  // While a corner is pulled the lines stretch, and are cut again only when the layout changes.
  const { value: drawn } = useLoaded(async () => {
    const made = cutOf(gridOver(frame, fitted, seed.value));
    return { ...made, path: linesOf(made).slice(0, -1).map(pathOf).join('') };
  }, [picture, JSON.stringify(fitted)]);
  return (
    <CropEditor picture={picture} state={crop}>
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
    </CropEditor>
  );
}

function pathOf(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}

function readingOf(fitted: Layout | undefined): string {
  if (!fitted) return t.make.about({ count: pieces.value });
  const count = countOf(fitted);
  return fitted.cut === 'irregular' ? String(count) : t.make.piecesIn({ count, ...fitted });
}

function Fields(): VNode {
  const cutLabels: Record<CutName, string> = {
    classic: t.make.classicCut,
    hexagons: t.make.hexagons,
    irregular: t.make.irregular,
  };
  return (
    <>
      <RangeField
        label={t.make.pieces}
        reading={readingOf(layout.value)}
        min={0}
        max={COUNTS.length - 1}
        value={COUNTS.findIndex((count) => count >= pieces.value)}
        onChange={(index) => {
          pieces.value = COUNTS[index] ?? pieces.value;
        }}
      />
      <fieldset class="choices jigsaw-cuts">
        <legend>{t.make.cut}</legend>
        {Object.entries(cutLabels).map(([name, label]) => (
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
      {picture.value && <CropTools picture={picture.value} state={crop} findCrop={findCrop} />}
      <Toggle state={rotation} label={t.make.rotation} note={t.make.rotationNote} />
      <GiftLanguageField />
      <MysteryToggle />
    </>
  );
}
