import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { deal, dropHome } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { sliderRules } from '../../../schema/kinds/slider/rules.ts';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { writePuz } from '../../../schema/puz/write.ts';
import { sha256 } from '../../system/sha256.ts';

/** Writes a classic 3x3 puzzle. `looks` decides its pictures, and `age` is in seconds. */
export async function addSlider(library, name, { looks = name, ...options } = {}) {
  const tiles = [9, 8, 7, 6, 5, 4, 3, 2, 'blank'].map((tile) => `Images/${name}/${tile}.gif`);
  const thumbnail = `Images/${name}/thumbnail.gif`;
  for (const [index, path] of [...tiles, thumbnail].entries())
    await paint(library, path, `${looks}${index}`, 50);
  return addPuz(library, { kind: 'slider', name, number: 9, size: 50, thumbnail, tiles }, options);
}

export async function addJigsaw(library, name, { rows, columns, cut }) {
  const [image, thumbnail] = [`Images/${name}/picture.png`, `Images/${name}/thumbnail.png`];
  await paint(library, image, name, 20 * columns, 20 * rows);
  await paint(library, thumbnail, name, 50);
  return addPuz(library, {
    kind: 'jigsaw',
    version: 1,
    name,
    image,
    thumbnail,
    rows,
    columns,
    seed: 7,
    ...(cut && { version: 2, cut }),
  });
}

export function addWords(library, name, { age, ...fields } = {}) {
  return addPuz(library, { kind: 'words', version: 1, name, columns: 11, rows: 7, ...fields }, { age });
}

function addPuz(library, puzzle, { folder = 'puzzles', age = 0 } = {}) {
  const file = join(library, folder, `${puzzle.name}.puz`);
  mkdirSync(join(library, folder), { recursive: true });
  writeFileSync(file, writePuz(puzzle));
  const time = Date.now() / 1000 - age;
  utimesSync(file, time, time);
  return puzzle;
}

function paint(library, path, seed, width, height = width) {
  mkdirSync(join(library, path, '..'), { recursive: true });
  const background = `#${sha256(seed).slice(0, 6)}`;
  return sharp({ create: { width, height, channels: 3, background } }).toFile(join(library, path));
}

/** Wins the sliding puzzle at `address` and sends the game in. */
export function win(who, address, puzzle, player, options) {
  return who.post(`api/puzzles/${address}/scores`, { player, game: wonGame(puzzle, options) });
}

/** Where the games that `win` plays are ranked. */
export function scoresPath(address, puzzle) {
  const division = sliderRules.division(wonGame(puzzle).start);
  return `api/puzzles/${address}/scores?${new URLSearchParams({ division })}`;
}

export function playersOf({ body }) {
  return body.leaderboard.map(({ player }) => player);
}

/** A jigsaw that is put together one piece a second. */
export function finishedJigsaw(puzzle) {
  const start = deal(puzzle);
  const length = puzzle.rows * puzzle.columns;
  return {
    start,
    moves: Array.from({ length }, (_, piece) => ({ ...dropHome(start, piece), at: 1000 * (piece + 1) })),
  };
}
