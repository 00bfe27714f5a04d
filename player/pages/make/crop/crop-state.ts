import { setting } from '../../../storage/settings.ts';
import { edited, field } from '../fields.ts';
import type { Picture } from '../picture/picture.ts';
import { type Bounds, largestFrame, type Shares, sharesOf } from './frame.ts';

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
