/** @needs maker */

import { validatePuzzle } from '../../../../schema/generated/puzzle.js';
import { factsOf } from '../../../../schema/kinds/kinds.ts';
import type { OptionsOf } from '../../../../schema/make/maker.ts';
// The puzzles that were made on a static site, in the browser's storage. Each site on an origin has its own.
import { coded, type Warned } from '../../../../schema/messages/coded.ts';
import type { Content } from '../../../../schema/pack/contents.ts';
import type { Puzzle } from '../../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../../errors.ts';
import { PAGE } from '../../../storage/settings.ts';
import { openStore } from '../../../storage/store.ts';
import type { OpenedPuzzle } from '../../backend.ts';

/** All that the gallery needs. The images and the source are stored apart, so that it does not read them. */
export interface MadePuzzle extends Warned {
  version: 1;
  address: string;
  id: string;
  puzzle: Puzzle;
  thumbnail?: Content;
  /** When it was first made. */
  madeAt: number;
  /** The order that it last came from, and what that warned of. */
  ticket: string;

  /** The options that it was made with. A crop is in shares of the picture. */
  asked: OptionsOf;
}

interface Images {
  version: 1;
  images: Map<string, Content>;
}

/** The file as it was chosen, for editing. Bytes, because Safari cannot store a File in a private window. */
interface Source {
  version: 1;
  name: string;
  bytes: Uint8Array;
}

const puzzles = openStore('made puzzles', isMadePuzzle);
const images = openStore('images of made puzzles', isImages);
const sources = openStore('sources of made puzzles', isSource);

/** An address never holds this mark, so one site's keys cannot be mistaken for those of a site in a folder below. */
const keyOf = (address: string): string => `${PAGE}#${address}`;

/** By ticket and path, so that drawing the gallery again does not copy its pictures again. */
const urls = new Map<string, string>();

/** Newest first. Only their thumbnails have URLs. */
export async function listMade(): Promise<OpenedPuzzle[]> {
  return (await readAll()).map((made) => opened(made, () => made.thumbnail));
}

export async function openMade(address: string): Promise<OpenedPuzzle> {
  const [made, files] = await Promise.all([readMade(address), readImages(address)]);
  return opened(made, (path) => files.get(path));
}

export async function readImages(address: string): Promise<Map<string, Content>> {
  const stored = await images.read(keyOf(address));
  if (!stored) throw notHere(address);
  return stored.images;
}

export async function readMade(address: string): Promise<MadePuzzle> {
  const made = await findMade(address);
  if (!made) throw notHere(address);
  return made;
}

export function findMade(address: string): Promise<MadePuzzle | undefined> {
  return puzzles.read(keyOf(address));
}

export async function readSource(address: string): Promise<File | undefined> {
  const source = await sources.read(keyOf(address));
  return source && new File([source.bytes as BufferSource], source.name);
}

/** Stores all of it or none. What cannot be stored lasts as long as the page. */
export async function keepMade(
  made: Omit<MadePuzzle, 'version' | 'thumbnail'>,
  files: Map<string, Content>,
  source: File | undefined,
): Promise<void> {
  const key = keyOf(made.address);
  const thumbnail = files.get(factsOf(made.puzzle.kind).thumbnail(made.puzzle) ?? '');
  const bytes = source && new Uint8Array(await source.arrayBuffer());
  await puzzles.writeIf(key, () => true, [
    puzzles.prepare(key, { version: 1, ...made, thumbnail }),
    images.prepare(key, { version: 1, images: files }),
    sources.prepare(key, bytes && { version: 1, name: source.name, bytes }),
  ]);
}

/** Its scores stay, as they do for any puzzle that has gone. Only the function that it gives can bring it back. */
export async function removeMade(address: string): Promise<() => Promise<void>> {
  const key = keyOf(address);
  const [made, files, source] = await Promise.all([readMade(address), images.read(key), readSource(address)]);
  await puzzles.writeIf(
    key,
    () => true,
    [puzzles, images, sources].map((store) => store.prepare(key)),
  );
  return () => keepMade(made, files?.images ?? new Map(), source);
}

async function readAll(): Promise<MadePuzzle[]> {
  const keys = await puzzles.keys(keyOf(''));
  const all = await Promise.all(keys.map((key) => puzzles.read(key)));
  return all.filter((made) => made !== undefined).sort((a, b) => b.madeAt - a.madeAt);
}

function opened(
  { address, id, puzzle, ticket }: MadePuzzle,
  imageAt: (path: string) => Content | undefined,
): OpenedPuzzle {
  function imageUrl(path: string): string {
    const [key, image] = [`${ticket}/${path}`, imageAt(path)];
    if (image && !urls.has(key)) {
      urls.set(key, URL.createObjectURL(new Blob([image.bytes as BufferSource], { type: image.mediaType })));
    }
    return urls.get(key) ?? '';
  }
  return { address, id, puzzle, fromDisk: false, isOnlyInBrowser: true, imageUrl };
}

function notHere(address: string): PlayerError {
  return new PlayerError(coded('notInBrowser'), address);
}

function isMadePuzzle(stored: unknown): stored is MadePuzzle {
  const { version, address, id, ticket, madeAt, asked, warnings, puzzle } = (stored ??
    {}) as Partial<MadePuzzle>;
  const hasNames = [address, id, ticket].every((name) => typeof name === 'string');
  const hasOrder = typeof madeAt === 'number' && typeof asked === 'object' && Array.isArray(warnings);
  return version === 1 && hasNames && hasOrder && validatePuzzle(puzzle);
}

function isImages(stored: unknown): stored is Images {
  const { version, images } = (stored ?? {}) as Partial<Images>;
  return (
    version === 1 &&
    images instanceof Map &&
    [...images.values()].every((one) => one?.bytes instanceof Uint8Array)
  );
}

function isSource(stored: unknown): stored is Source {
  const { version, name, bytes } = (stored ?? {}) as Partial<Source>;
  return version === 1 && typeof name === 'string' && bytes instanceof Uint8Array;
}
