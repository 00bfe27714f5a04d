// The gifts that were opened on this site. Each is kept whole, with its order and days, until it is removed.

import { cardFor, parcelCard } from '../../../schema/api/card.ts';
import { type About, type Conditions, isCollection, type Theme } from '../../../schema/api/collection.ts';
import { type Door, doorAt, whyClosed } from '../../../schema/api/doors.ts';
import { validatePuzzle } from '../../../schema/generated/puzzle.js';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { type Puzzle, titleOf } from '../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../errors.ts';
import { openStore } from '../../storage/store.ts';
import { t } from '../../ui/language/messages.ts';
import type { Hunt, OpenedPuzzle, PuzzleCard } from '../backend.ts';
import { deviceHunt, storedMarks } from '../device-hunt.ts';
import { objectUrl, type Picture } from './stored-puzzles.ts';

export interface GiftPuzzle extends Conditions {
  name: string;
  id: string;
  puzzle: Puzzle;
  isStep: boolean;
}

/** A gift file or a pack, once it is read and checked. The steps of a hunt come first. */
export interface Gift extends Pick<About, 'title' | 'author' | 'message' | 'theme'> {
  puzzles: (GiftPuzzle & { pictures: Map<string, Picture> })[];
  /** The theme's `logo` is an address that the file chose, so only this is ever shown. */
  logo?: Picture;
}

/** The pictures are stored apart, so that the gallery does not read them. */
interface Kept extends Omit<Gift, 'puzzles' | 'logo'> {
  version: 1;
  /** `received/<digest>`. Each of its puzzles adds `/<index>`. */
  address: string;
  openedAt: number;
  puzzles: GiftPuzzle[];
}

const gifts = openStore('received gifts', (value): value is Kept => {
  const { version, address, puzzles } = Object(value) as Kept;
  return (
    version === 1 &&
    typeof address === 'string' &&
    isCollection(value) &&
    puzzles.every(({ puzzle }) => validatePuzzle(puzzle))
  );
});
const pictures = openStore(
  'pictures of received gifts',
  (value): value is { version: 1; pictures: Map<string, Picture> } =>
    Object(value).version === 1 && Object(value).pictures instanceof Map,
);

const LOGO = 'logo';

/** So that opening a puzzle again does not copy its pictures again. */
const urls = new Map<string, Map<string, string>>();

/** Stores all of it or none. The same gift gets the same address again, and so keeps its progress. */
export async function keepGift({ puzzles: whole, logo, ...about }: Gift): Promise<PuzzleCard> {
  const puzzles = whole.map(({ pictures: _, ...rest }) => rest);
  // The gallery loads this module, and does without the hash library.
  const { sha256 } = await import('../sha256.ts');
  const address = `received/${sha256(JSON.stringify([about, puzzles])).slice(0, 16)}`;
  const kept: Kept = { version: 1, address, openedAt: Date.now(), ...about, puzzles };
  await gifts.writeIf(address, () => true, [
    gifts.prepare(address, kept),
    pictures.prepare(`${address}/${LOGO}`, logo && { version: 1, pictures: new Map([[LOGO, logo]]) }),
    ...whole.map((one, index) =>
      pictures.prepare(`${address}/${index}`, { version: 1, pictures: one.pictures }),
    ),
  ]);
  return cardOf(kept);
}

/** Its progress and saved games stay, for when it is opened again. */
export async function forgetGift(anyAddress: string): Promise<void> {
  const address = giftAddressIn(anyAddress);
  const keys = await pictures.keys(`${address}/`);
  await gifts.writeIf(address, () => true, [
    gifts.prepare(address),
    ...keys.map((key) => pictures.prepare(key)),
  ]);
}

/** Last opened first. */
export async function receivedCards(): Promise<PuzzleCard[]> {
  const all = await Promise.all((await gifts.keys('')).map((key) => gifts.read(key)));
  return all
    .filter((gift) => gift !== undefined)
    .sort((a, b) => b.openedAt - a.openedAt)
    .map(cardOf);
}

export async function openReceived(address: string): Promise<OpenedPuzzle> {
  const gift = await readGift(address);
  const { isStep, opens } = puzzleAt(gift, address);
  if (isStep) return huntIn(gift).open(address);
  const door = doorAt(Date.now(), opens);
  if (door) throw new PlayerError(whyClosed(door), address);
  return open(gift, address);
}

export async function receivedHunt(address: string): Promise<Hunt> {
  return huntIn(await readGift(address));
}

export async function receivedTheme(anyAddress: string): Promise<Theme | undefined> {
  const address = giftAddressIn(anyAddress);
  const theme = (await gifts.read(address))?.theme;
  const logo = (await pictures.read(`${address}/${LOGO}`))?.pictures.get(LOGO);
  return theme && { color: theme.color, scheme: theme.scheme, logo: logo && objectUrl(logo) };
}

/** What a gift of several puzzles opens on. */
export async function readContents(
  address: string,
): Promise<{ title: string; cards: (PuzzleCard | Door)[] }> {
  const gift = await readGift(address);
  const steps = gift.puzzles.filter(({ isStep }) => isStep).length;
  const cards: (PuzzleCard | Door)[] = [];
  for (const [index, { puzzle, opens, isStep }] of gift.puzzles.entries()) {
    const own = `${gift.address}/${index}`;
    if (isStep) {
      if (index === 0) cards.push(parcelCard(own, puzzle.kind, gift.title ?? '', steps));
      continue;
    }
    const door = doorAt(Date.now(), opens);
    const thumbnail =
      !door && (await pictures.read(own))?.pictures.get(factsOf(puzzle.kind).thumbnail(puzzle) ?? '');
    cards.push(door ?? cardFor(own, puzzle, () => (thumbnail ? objectUrl(thumbnail) : undefined)));
  }
  return { title: cardOf(gift).title, cards };
}

function hasContentsPage({ puzzles }: Kept): boolean {
  const isHunt = puzzles.every(({ isStep }) => isStep);
  return !isHunt && (puzzles.length > 1 || puzzles.some(({ opens }) => opens));
}

function cardOf(gift: Kept): PuzzleCard {
  const { address, title, puzzles } = gift;
  const [{ puzzle, isStep }] = puzzles as [GiftPuzzle];
  if (hasContentsPage(gift))
    return parcelCard(address, puzzle.kind, title ?? t.gift.someGift, puzzles.length);
  return parcelCard(`${address}/0`, puzzle.kind, isStep ? (title ?? '') : titleOf(puzzle), puzzles.length);
}

function giftAddressIn(address: string): string {
  return address.split('/', 2).join('/');
}

async function readGift(address: string): Promise<Kept> {
  const gift = await gifts.read(giftAddressIn(address));
  if (!gift) throw notKept(address);
  return gift;
}

function puzzleAt({ puzzles }: Kept, address: string): GiftPuzzle {
  const found = puzzles[Number(address.split('/')[2])];
  if (!found) throw notKept(address);
  return found;
}

function huntIn(gift: Kept): Hunt {
  const steps = gift.puzzles.flatMap(({ isStep, opens, answer }, index) =>
    isStep ? [{ address: `${gift.address}/${index}`, opens, answer }] : [],
  );
  return deviceHunt({ ...gift, steps }, (address) => open(gift, address), storedMarks(gift.address));
}

async function open(gift: Kept, address: string): Promise<OpenedPuzzle> {
  const { id, puzzle } = puzzleAt(gift, address);
  if (!urls.has(address)) {
    const stored = await pictures.read(address);
    if (!stored) throw notKept(address);
    urls.set(address, new Map([...stored.pictures].map(([path, picture]) => [path, objectUrl(picture)])));
  }
  const imageUrl = (path: string): string => urls.get(address)?.get(path) ?? '';
  return {
    address,
    id,
    puzzle,
    fromDisk: true,
    imageUrl,
    contents: hasContentsPage(gift) ? gift.address : undefined,
  };
}

function notKept(address: string): PlayerError {
  return new PlayerError(coded('giftNotKept'), address);
}
