import type { ReadAsset } from '../../../schema/game/rules.ts';
import type { Platform } from '../../../schema/make/maker.ts';
import { sha256 } from '../sha256.ts';
import { pictures } from './pictures.ts';

/** What the browser brings to a maker, in a page or a worker. */
export function browserPlatform(readAsset: ReadAsset): Platform {
  return { pictures, readAsset, sha256 };
}
