import { strFromU8 } from 'fflate';
import { type Kind, titleOf } from '../puz/puzzle.ts';
import type { PuzzleToPack } from './contents.ts';
import { neededFor, type Parts, type ReadBuilt } from './player.ts';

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
