/** @needs site */

import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { crc32 } from '../../schema/images/crc32.ts';
import { coded } from '../../schema/messages/coded.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { writePuz } from '../../schema/puz/write.ts';
import { PlayerError } from '../errors.ts';
import type { OpenedPuzzle } from './backend.ts';
import { readToStore, sourcesIn } from './disk/sources.ts';
// A puzzle with no pictures travels whole in a link: `link/<version>.<its .puz file, deflated, in base64url>.<CRC-32>`.
// That follows the "#", so no server sees it.
import { reopen, temporaryAddress } from './disk/stored-puzzles.ts';

const VERSION = 1;

/** More than the longest word list needs. It bounds what a link can inflate to. */
const MAX_LENGTH = 100_000;
const MAX_FILE_BYTES = 1e6;

const LOCATION = 'game link';

export function gameLinkAddress(puzzle: Puzzle): string {
  const packed = deflateSync(strToU8(writePuz(puzzle)), { level: 9 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `link/${VERSION}.${text}.${checksumOf(text)}`;
}

/** The link's file gets every check that Load gives one, and is then kept as a loaded puzzle is. */
export async function openGameLink(address: string): Promise<OpenedPuzzle> {
  const bytes = fileIn(address);

  const [source] = sourcesIn(new Map([['/link.puz', { size: bytes.length, read: async () => bytes }]]));
  if (!source) throw damaged();
  return reopen(temporaryAddress(() => readToStore(source)));
}

function fileIn(address: string): Uint8Array {
  if (Number(address.match(/^link\/(\d+)\./)?.[1]) > VERSION) {
    throw new PlayerError(coded('linkNewer'), LOCATION);
  }
  // Mail and chat programs take the punctuation after a link for part of it.
  const [, text, checksum] = address.match(/^link\/1\.([\w-]+)\.(\w+)\W{0,4}$/) ?? [];
  if (!text || text.length > MAX_LENGTH || checksum !== checksumOf(text)) throw damaged();
  try {
    const packed = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const file = inflateSync(packed, { out: new Uint8Array(MAX_FILE_BYTES) });
    if (file.length < MAX_FILE_BYTES) return file;
  } catch {
    // The same message serves.
  }
  throw damaged();
}

function checksumOf(text: string): string {
  return crc32(strToU8(text)).toString(36);
}

function damaged(): PlayerError {
  return new PlayerError(coded('linkDamaged'), LOCATION);
}
