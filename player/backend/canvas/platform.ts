import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { ReadAsset } from '../../../schema/game/rules.ts';
import type { Platform } from '../../../schema/make/maker.ts';
import { pictures } from './pictures.ts';

/** What the browser brings to a maker, in a page or a worker. */
export function browserPlatform(readAsset: ReadAsset): Platform {
  return { pictures, readAsset, sha256: (bytes) => bytesToHex(sha256(bytes)) };
}
