import type { ComponentChildren, VNode } from 'preact';
import type { FixedCrop } from '../../../../schema/make/crop.ts';
import type { Picture as OpenPicture } from '../../../../schema/make/pictures.ts';
import { bytesSource } from '../../../../schema/source.ts';
import { pictures } from '../../../backend/canvas/pictures.ts';
import { attempt } from '../../../errors.ts';
import { setting } from '../../../storage/settings.ts';
import { useBusy } from '../../../ui/async.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { RangeField } from '../Details.tsx';
import { edited, field } from '../fields.ts';
import { Photo } from '../picture/PictureSource.tsx';
import type { Picture } from '../picture/picture.ts';
import { CropFrame } from './CropFrame.tsx';
import {
  type Bounds,
  type Frame,
  frameOf,
  largestFrame,
  MIN_SHARE,
  type Shares,
  scaleFrame,
  sharesOf,
  zoomOf,
} from './frame.ts';

interface CropProps {
  picture: Picture;
  state: CropState;
}

/** A picture under a frame. The children are drawn inside that. */
export function CropEditor({ picture, state, children }: CropProps & { children: ComponentChildren }): VNode {
  const bounds = state.boundsOf(picture);
  const frame = frameOf(state.sharesOf(picture), picture);
  return (
    <>
      <Photo picture={picture}>
        <CropFrame
          bounds={bounds}
          frame={frame}
          onChange={(next) => state.set(picture, sharesOf(next, bounds))}
        >
          {children}
        </CropFrame>
      </Photo>
      <p class="muted photo-hint">{bounds.isSquare ? t.make.dragSquare : t.make.dragCorner}</p>
    </>
  );
}

interface CropToolsProps extends CropProps {
  /** The kind's `--crop auto`. */
  findCrop(picture: OpenPicture): Promise<FixedCrop>;
}

/** The ways to set the frame without dragging it. */
export function CropTools({ picture, state, findCrop }: CropToolsProps): VNode {
  const [isSearching, run] = useBusy();
  const bounds = state.boundsOf(picture);
  const frame = frameOf(state.sharesOf(picture), picture);
  const zoom = zoomOf(frame, bounds);
  const percent = Math.round(100 * zoom);
  const setFrame = (next: Frame): void => state.set(picture, sharesOf(next, bounds));

  async function cropAutomatically(): Promise<void> {
    const bytes = new Uint8Array(await picture.shown.arrayBuffer());
    const crop = await findCrop(await pictures.open(bytesSource(bytes, picture.file.name)));
    if (typeof crop === 'string') setFrame(largestFrame(bounds));
    else setFrame('side' in crop ? { ...crop, width: crop.side, height: crop.side } : crop);
    announce(t.make.cropped);
  }

  return (
    <div class="crop-tools">
      <RangeField
        label={t.make.cropSize}
        reading={t.make.percent({ percent })}
        min={100 * MIN_SHARE}
        max={100}
        value={percent}
        onChange={(next) => setFrame(scaleFrame(frame, next / 100 / zoom, bounds))}
      />
      <button
        type="button"
        class="button"
        title={t.make.autoCropNote}
        aria-busy={isSearching}
        onClick={() => run(() => attempt(cropAutomatically(), t.make.noCrop))}
      >
        <Icon name="bulb" /> {t.make.autoCrop}
      </button>
    </div>
  );
}

/** The part of the picture that one kind's form keeps. Another picture starts uncropped. */
export interface CropState {
  boundsOf(picture: Picture): Bounds;
  sharesOf(picture: Picture): Shares;
  set(picture: Picture, shares: Shares): void;
}

export function cropState(settingName: string, { isSquare }: { isSquare: boolean }): CropState {
  const chosen = field(setting<{ of: string; shares: Shares } | null>(settingName, null), () => null);
  const boundsOf = ({ width, height }: Picture): Bounds => ({ width, height, isSquare });
  return {
    boundsOf,
    sharesOf(picture): Shares {
      const bounds = boundsOf(picture);
      const shares = chosen.value?.of === nameOf(picture) ? chosen.value.shares : keptShares(picture);
      return shares ?? sharesOf(largestFrame(bounds), bounds);
    },
    set(picture, shares): void {
      chosen.value = { of: nameOf(picture), shares };
    },
  };
}

/** The same after a reload, when the picture is opened anew. */
function nameOf({ file, width, height }: Picture): string {
  return [file.name, file.size, width, height].join();
}

/** The crop of the puzzle that is being edited, if the backend kept its source and this is it. */
function keptShares({ file }: Picture): Shares | undefined {
  const { source, options } = edited.value ?? {};
  const isKept = source?.name === file.name && source.size === file.size;
  return isKept && options?.crop instanceof Object ? (options.crop as Shares) : undefined;
}
