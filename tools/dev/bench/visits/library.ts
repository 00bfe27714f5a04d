import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardAnswer, PageAnswer, PuzzleAnswer } from '../../../../schema/api/responses.ts';
import { createRandom } from '../../../../schema/game/random.ts';
import { deal } from '../../../../schema/kinds/slider/deal.ts';
import { cellsAlong } from '../../../../schema/kinds/slider/position.ts';
import { gridOf } from '../../../../schema/kinds/slider/rules.ts';
import type { SliderPuzzle } from '../../../../schema/puz/puzzle.ts';
import { packagePath } from '../../../package-path.ts';
import { PAGE_SIZE } from '../../../server/catalogue/catalogue.ts';
import { get } from '../libraries.ts';
import type { ProbedServer } from './server.ts';

/** Fills a front page with copies of the samples. Each is titled like "life-jigsaw 4". */
export function copySamples(library: string): void {
  const checkout = packagePath('');
  cpSync(join(checkout, 'Images'), join(library, 'Images'), { recursive: true });
  mkdirSync(join(library, 'puzzles'));
  const samples = readdirSync(join(checkout, 'puzzles')).sort();
  for (let index = 0; index < PAGE_SIZE; index++) {
    const sample = samples[index % samples.length] ?? '';
    const text = readFileSync(join(checkout, 'puzzles', sample), 'utf8');
    const title = sample.replace('.puz', ` ${index}`);
    writeFileSync(join(library, `puzzles/p${index}.puz`), text.replace(/^(name|title):.*/gm, `$1: ${title}`));
  }
}

/** Lists every puzzle, and gives each sliding one a score. */
export async function openToVisitors({ url, printed }: ProbedServer): Promise<CardAnswer[]> {
  await get(`${url}api/ready`);
  const authorization = `Bearer ${printed().match(/owner\/(\w+)/)?.[1]}`;
  async function send(method: string, path: string, body: object): Promise<void> {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  }
  const { cards }: PageAnswer<CardAnswer> = JSON.parse(await get(`${url}api/my-puzzles`, { authorization }));
  if (cards.length !== PAGE_SIZE) throw new Error('The front page is not full.');
  for (const { address } of cards) {
    await send('PUT', `api/puzzles/${address}/listing`, { listed: true });
    const { puzzle }: PuzzleAnswer = JSON.parse(await get(`${url}api/open?name=${address}`));
    if (puzzle.kind === 'slider')
      await send('POST', `api/puzzles/${address}/scores`, { player: 'Ana', game: wonGame(puzzle) });
  }
  return cards;
}

function wonGame(puzzle: SliderPuzzle): object {
  const start = deal({ ...gridOf(puzzle), level: 'warm-up', limit: 200 }, createRandom(1));
  const cells = cellsAlong(start, start.solution);
  return { start, moves: cells.map((cell, index) => ({ type: 'slide', cell, at: (index + 1) * 1000 })) };
}
