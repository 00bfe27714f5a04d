import { readFile } from 'node:fs/promises';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { packagePath } from '../package-path.ts';

/** An export holds a part when it holds any of `kinds`. */
interface Needed {
  kinds: Kind[];
}

export interface Part extends Needed {
  file: string;
}

export interface Notice extends Needed {
  text: string;
}

/** What the build leaves for `export`, which runs without a bundler. Code that needs a server is not listed. */
export interface Parts {
  /** In `dist/player/`. */
  site: Part[];
  /** In `dist/export/gift/`, with style sheets in cascade order. */
  gift: Part[];
  giftEntry: string;
  notices: Notice[];
  serviceWorkerNotices: string[];
}

export const PARTS_FILE = 'dist/export/parts.json';

export async function readParts(): Promise<Parts> {
  return JSON.parse(await readFile(packagePath(PARTS_FILE), 'utf8'));
}

export function neededFor<Item extends Needed>(kinds: readonly Kind[], items: Item[]): Item[] {
  return items.filter((item) => item.kinds.some((kind) => kinds.includes(kind)));
}
