import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Sha256 } from '../../schema/puz/identity.ts';

/** Not `crypto.subtle`, which a page served over plain HTTP lacks. */
export const sha256: Sha256 = (data) =>
  bytesToHex(digest(typeof data === 'string' ? utf8ToBytes(data) : data));
