import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { mediaTypeOf } from '../../schema/images/sniff.ts';
import { type Diagnostic, isError, summariseErrors } from '../../schema/puz/diagnostic.ts';
import { identify, type Sha256 } from '../../schema/puz/identity.ts';
import type { LoadedImage } from '../../schema/puz/load-images.ts';
import { PlayerError } from '../errors/player-error.ts';
import type { KeptPuzzle, Picture } from './kept.ts';
import type { PuzzleSource } from './sources.ts';

/** Not `crypto.subtle`, which a page served over plain HTTP lacks. */
const hash: Sha256 = (data) => bytesToHex(sha256(typeof data === 'string' ? utf8ToBytes(data) : data));

export async function readToKeep(source: PuzzleSource): Promise<KeptPuzzle> {
  const { sound, diagnostics } = await source.read();
  if (!sound) throw refusalOf(source, diagnostics);
  const { puzzle, images } = sound;
  const id = identify(sound, hash);
  // Two gifts may share a picture and differ in their message.
  const address = `disk/${hash(id + JSON.stringify(puzzle)).slice(0, 16)}`;
  const pictures = new Map([...images].map(([path, image]) => [path, pictureOf(image)]));
  return { version: 1, address, id, puzzle, pictures };
}

export function pictureOf({ bytes, format }: LoadedImage): Picture {
  return { bytes, type: mediaTypeOf(format) };
}

export function refusalOf({ label }: PuzzleSource, diagnostics: readonly Diagnostic[]): PlayerError {
  const first = diagnostics.find(isError);
  const advice =
    first?.code === 'image-missing' ? ' Choose the folder that holds both the puzzle and its Images.' : '';
  return new PlayerError(summariseErrors(label, diagnostics) + advice, `${label}:${first?.line}`);
}
