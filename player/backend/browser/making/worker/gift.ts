import { gzipSync, strFromU8, strToU8 } from 'fflate';
import type { ReadAsset } from '../../../../../schema/game/rules.ts';
import { packGift } from '../../../../../schema/pack/gift.ts';
import { readFromKit } from '../../../../../schema/pack/maker-site.ts';
import { shrink } from '../../../canvas/shrink.ts';
import type { Packing } from '../tasks.ts';
import { fetchBytes } from './platform.ts';

export async function makeGift(
  { puzzles, home }: Packing,
  kitUrl: string,
  readAsset: ReadAsset,
): Promise<Uint8Array> {
  return packGift(
    puzzles,
    {
      readBuilt: readFromKit(await fetchBytes(kitUrl), readAsset),
      gzip: async (text) => gzipSync(strToU8(text), { level: 9 }),
      base64: (bytes) => btoa(strFromU8(bytes, true)),
      // Browsers show some GIFs that they will not hand to a canvas; those stay as they are.
      shrink: (image) => shrink(image).catch(() => image),
    },
    home,
  );
}
