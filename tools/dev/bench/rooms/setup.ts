import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { CardAnswer, PageAnswer, PuzzleAnswer } from '../../../../schema/api/responses.ts';
import type { NewRoomAnswer } from '../../../../schema/api/rooms.ts';
import { createRandom } from '../../../../schema/game/random.ts';
import { gridOver } from '../../../../schema/kinds/jigsaw/grid.ts';
import { scatter } from '../../../../schema/kinds/jigsaw/scatter.ts';
import type { JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import { packagePath } from '../../../package-path.ts';

const SAMPLE = 'picos-jigsaw';
const LAYOUT = { rows: 25, columns: 40 };

/** Puts the jigsaw that the rooms play into a library. */
export function addSample(library: string): void {
  for (const path of [`Images/${SAMPLE}`, `puzzles/${SAMPLE}.puz`])
    cpSync(packagePath(path), join(library, path), { recursive: true });
}

export function tableOf(seed: number): JigsawState {
  const picture = { width: LAYOUT.columns, height: LAYOUT.rows };
  return scatter(gridOver(picture, LAYOUT, seed), false, picture, createRandom(1));
}

export async function makeRooms(url: string, authorization: string, count: number): Promise<string[]> {
  const headers = { authorization, 'content-type': 'application/json' };
  async function ask<Answer>(path: string, body?: string): Promise<Answer> {
    const response = await fetch(`${url}api/${path}`, { method: body ? 'POST' : 'GET', headers, body });
    if (!response.ok) throw new Error(await response.text());
    return response.json() as Promise<Answer>;
  }
  const link = (await ask<PageAnswer<CardAnswer>>('my-puzzles')).cards[0]?.address;
  const { seed } = (await ask<PuzzleAnswer>(`open?name=${link}`)).puzzle as JigsawPuzzle;
  const body = JSON.stringify({ table: tableOf(seed) });
  return Promise.all(
    Array.from({ length: count }, async () => (await ask<NewRoomAnswer>(`puzzles/${link}/rooms`, body)).id),
  );
}
