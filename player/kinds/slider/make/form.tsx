/** @needs maker */

import type { VNode } from 'preact';
import { findLevel, levelsOf } from '../../../../schema/kinds/slider/levels.ts';
import { autoCrop } from '../../../../schema/kinds/slider/make/maker.ts';
import { properties as OPTIONS } from '../../../../schema/kinds/slider/options.schema.json';
import type { FixedCrop } from '../../../../schema/make/crop.ts';
import type { Picture as OpenPicture } from '../../../../schema/make/pictures.ts';
import { CropEditor } from '../../../pages/make/crop/CropEditor.tsx';
import { cropState } from '../../../pages/make/crop/crop-state.ts';
import { giftLanguage, mystery } from '../../../pages/make/draft.ts';
import { edited, field } from '../../../pages/make/fields.ts';
import { GiftLanguageField } from '../../../pages/make/GiftLanguageField.tsx';
import type { KindForm } from '../../../pages/make/kind-form.ts';
import { MysteryToggle, Photo, PictureSource } from '../../../pages/make/picture/PictureSource.tsx';
import {
  choosePicture,
  clearPicture,
  type Picture,
  picture,
  submitPicture,
} from '../../../pages/make/picture/picture.ts';
import { RangeField } from '../../../pages/make/RangeField.tsx';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/Checkbox.tsx';
import { t } from '../../../ui/language/messages.ts';
import { translateName } from '../names.ts';

const LARGEST_GRID = { classic: 4, extended: OPTIONS.grid.maximum };

const wantedGrid = field(setting('make/grid', OPTIONS.grid.default), ({ options }) => Number(options.grid));
const isClassic = field(setting('make/classic', false), ({ opened }) => opened.puzzle.version === undefined);
const isWhole = field(setting('make/whole', false), ({ options }) => options.crop === 'contain');
/** Empty leaves it to the player. */
const level = field(setting('make/level', ''), ({ options }) => String(options.level ?? ''));
const crop = cropState('make/crop', { isSquare: true });

export const sliderForm: KindForm = {
  icon: 'M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM21 17h-7m3-3-3 3 3 3',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  hasMessage: () => !isClassic.value,
  submission: () =>
    submitPicture({ grid: grid(), extended: !isClassic.value, ...giftOptions() }, (picture) =>
      isWhole.value ? 'contain' : crop.sharesOf(picture),
    ),
  clear: clearPicture,
};

/** A classic file has no room for them. */
function giftOptions(): Record<string, unknown> {
  const isExtended = !isClassic.value;
  return {
    language: (isExtended && giftLanguage.value) || undefined,
    mystery: (isExtended && mystery.value) || undefined,
    level: isExtended ? findLevel(grid(), level.value)?.id : undefined,
  };
}

function largestGrid(): number {
  return isClassic.value ? LARGEST_GRID.classic : LARGEST_GRID.extended;
}

function grid(): number {
  return Math.min(wantedGrid.value, largestGrid());
}

async function findCrop(picture: OpenPicture): Promise<FixedCrop> {
  return autoCrop(picture, { grid: grid(), extended: !isClassic.value });
}

function Preview({ picture }: { picture: Picture }): VNode {
  return isWhole.value ? (
    <Photo picture={picture} padded>
      <GridLines />
    </Photo>
  ) : (
    <CropEditor picture={picture} state={crop} findCrop={findCrop}>
      <GridLines />
    </CropEditor>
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
        label={t.make.grid}
        reading={t.make.gridReading({ side, tiles: side * side - 1 })}
        min={OPTIONS.grid.minimum}
        max={largestGrid()}
        value={side}
        onChange={(next) => {
          wantedGrid.value = next;
        }}
      />
      {!isClassic.value && (
        <>
          <LevelField side={side} />
          <GiftLanguageField />
          <MysteryToggle />
        </>
      )}
      {(picture.value || !edited.value) && (
        <Toggle state={isWhole} label={t.make.wholePicture} note={t.make.wholePictureNote} />
      )}
      <Toggle state={isClassic} label={t.make.classic} note={t.make.classicNote} />
    </>
  );
}

function LevelField({ side }: { side: number }): VNode {
  return (
    <label class="field">
      {t.make.level}
      <select
        value={findLevel(side, level.value)?.id ?? ''}
        onChange={({ currentTarget }) => {
          level.value = currentTarget.value;
        }}
      >
        <option value="">{t.make.noLevel}</option>
        {levelsOf(side).map(({ id, name }) => (
          <option key={id} value={id}>
            {translateName(name)}
          </option>
        ))}
      </select>
    </label>
  );
}
