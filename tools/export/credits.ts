import { assetsOf } from '../../schema/kinds/kinds.ts';
import { type Kind, titleOf } from '../../schema/puz/puzzle.ts';
import { readAsset } from '../system/read-asset.ts';
import type { ExportedPuzzle } from './contents.ts';
import { neededFor, type Parts } from './parts.ts';

export const CREDITS_FILE = 'CREDITS.txt';

export function pictureCredits(puzzles: ExportedPuzzle[]): string[] {
  return puzzles.flatMap(({ puzzle }) => (puzzle.credit ? `${titleOf(puzzle)}\n\n${puzzle.credit}` : []));
}

/** What the code, the font and the data files of a player for `kinds` ask to be shipped with. */
export async function playerNotices(parts: Parts, kinds: Kind[]): Promise<string[]> {
  const data = kinds.flatMap(assetsOf).map(async (name) => {
    return new TextDecoder().decode(await readAsset(`${name}.LICENSE.txt`)).trim();
  });
  return [...neededFor(kinds, parts.notices).map(({ text }) => text), ...(await Promise.all(data))];
}

export function joinNotices(notices: string[]): string {
  return `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
