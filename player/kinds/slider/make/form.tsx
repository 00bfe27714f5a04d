/** @needs maker */

import type { VNode } from 'preact';
import { findLevel, levelsOf } from '../../../../schema/kinds/slider/levels.ts';
import { autoCrop } from '../../../../schema/kinds/slider/make/maker.ts';
import { properties as OPTIONS } from '../../../../schema/kinds/slider/options.schema.json';
import type { FixedCrop } from '../../../../schema/make/crop.ts';
import type { Picture as OpenPicture } from '../../../../schema/make/pictures.ts';
import { setting } from '../../../storage/settings.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { t } from '../../../ui/language/messages.ts';
import { CropEditor, CropTools, cropState } from '../../form/crop/CropEditor.tsx';
import { GiftLanguageField, RangeField } from '../../form/Details.tsx';
import { giftLanguage, mystery } from '../../form/draft.ts';
import type { KindForm } from '../../form/fields.ts';
import { edited, field } from '../../form/fields.ts';
import { MysteryToggle, Photo, PictureSource } from '../../form/picture/PictureSource.tsx';
import {
  choosePicture,
  clearPicture,
  type Picture,
  picture,
  submitPicture,
} from '../../form/picture/picture.ts';
import { translateName } from '../names.ts';

const grid = field(setting('make/grid', OPTIONS.grid.default), ({ options }) => Number(options.grid));
const isWhole = field(setting('make/whole', false), ({ options }) => options.crop === 'contain');
/** Empty leaves it to the player. */
const level = field(setting('make/level', ''), ({ options }) => String(options.level ?? ''));
const crop = cropState('make/crop', { isSquare: true });

export const sliderForm: KindForm = {
  icon: 'M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM21 17h-7m3-3-3 3 3 3',
  Source: () => <PictureSource Preview={Preview} />,
  Fields,
  take: choosePicture,
  submission: () =>
    submitPicture(options(), (picture) => (isWhole.value ? 'contain' : crop.sharesOf(picture))),
  clear: clearPicture,
};

function options(): Record<string, unknown> {
  return {
    grid: grid.value,
    language: giftLanguage.value || undefined,
    mystery: mystery.value || undefined,
    level: findLevel(grid.value, level.value)?.id,
  };
}

async function findCrop(picture: OpenPicture): Promise<FixedCrop> {
  return autoCrop(picture, { grid: grid.value });
}

function Preview({ picture }: { picture: Picture }): VNode {
  return isWhole.value ? (
    <Photo picture={picture} padded>
      <GridLines />
    </Photo>
  ) : (
    <CropEditor picture={picture} state={crop}>
      <GridLines />
    </CropEditor>
  );
}

/** The tiles' edges, with the corner that the blank covers shaded. */
function GridLines(): VNode {
  const side = grid.value;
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
  const side = grid.value;
  return (
    <>
      <RangeField
        label={t.make.grid}
        reading={t.make.gridReading({ side, tiles: side * side - 1 })}
        min={OPTIONS.grid.minimum}
        max={OPTIONS.grid.maximum}
        value={side}
        onChange={(next) => {
          grid.value = next;
        }}
      />
      {picture.value && !isWhole.value && (
        <CropTools picture={picture.value} state={crop} findCrop={findCrop} />
      )}
      {(picture.value || !edited.value) && (
        <Toggle state={isWhole} label={t.make.wholePicture} note={t.make.wholePictureNote} />
      )}
      <MysteryToggle />
      <LevelField side={side} />
      <GiftLanguageField />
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
