import { strFromU8 } from 'fflate';
import type { Language } from '../messages/languages.ts';
import { type Kind, titleOf } from '../puz/puzzle.ts';
import type { PuzzleToPack } from './contents.ts';

/** An export holds a part when it holds any of `kinds`. */
interface Needed {
  kinds: Kind[];
}

export interface Part extends Needed {
  file: string;
  /** Set on a file of messages. */
  language?: Language;
}

export interface Notice extends Needed {
  text: string;
}

/** What the build leaves for `export`, which runs without a bundler. Code that needs a server is not listed. */
export interface Parts {
  /** In `dist/player/`. */
  staticSite: Part[];
  /** In `dist/player/` too: what a static site needs besides, for making puzzles. */
  maker: string[];
  /** In `dist/export/gift/`, with style sheets in cascade order. */
  gift: Part[];
  giftEntry: string;
  notices: Notice[];
  /** Of the packages that a static site has and a gift has not, such as those for offline play and printing. */
  staticSiteNotices: string[];
  makerNotices: string[];
}

/** Reads a file that the build made, by its path in `dist/`. */
export type ReadBuilt = (path: string) => Promise<Uint8Array>;

export const PARTS_FILE = 'export/parts.json';

export async function readParts(readBuilt: ReadBuilt): Promise<Parts> {
  return JSON.parse(strFromU8(await readBuilt(PARTS_FILE)));
}

export function neededFor<Item extends Needed>(kinds: readonly Kind[], items: Item[]): Item[] {
  return items.filter((item) => item.kinds.some((kind) => kinds.includes(kind)));
}

export const CREDITS_FILE = 'CREDITS.txt';

export function pictureCredits(puzzles: PuzzleToPack[]): string[] {
  return puzzles.flatMap(({ puzzle }) => (puzzle.credit ? `${titleOf(puzzle)}\n\n${puzzle.credit}` : []));
}

/** What the code, the font and the data files in `assets`, of a player for `kinds`, must be shipped with. */
export async function playerNotices(
  parts: Parts,
  kinds: Kind[],
  assets: readonly string[],
  readBuilt: ReadBuilt,
): Promise<string[]> {
  const data = assets.map(async (name) => {
    return strFromU8(await readBuilt(`data/${name}.LICENSE.txt`)).trim();
  });
  return [...neededFor(kinds, parts.notices).map(({ text }) => text), ...(await Promise.all(data))];
}

export function joinNotices(notices: string[]): string {
  return `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
