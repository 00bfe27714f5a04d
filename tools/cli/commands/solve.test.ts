import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createRandom } from '../../../schema/game/random.ts';
import { randomPosition } from '../../../schema/kinds/slider/shuffle.ts';
import { solves } from '../../../schema/kinds/slider/testing/exhaustive.ts';
import { formatBoard } from '../../commands/solve/notation.ts';
import { runCli, spawnCli } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';

const solve = (...args) => runCli(['solve', ...args], { cwd: tempFolder() });

it('prints the way each tile moves, for a board with or without quotes', async () => {
  const expected = { code: 0, stdout: '1 2 3/4 0 5/7 8 6: 2 moves, optimal: LU\n', stderr: '' };
  expect(await solve('1 2 3/4 0 5/7 8 6')).toEqual(expected);
  expect(await solve(...'1 2 3/4 0 5/7 8 6'.split(' '))).toEqual(expected);
  expect((await solve('1 2/3 0')).stdout).toBe('1 2/3 0: already solved\n');
});

it('answers boards on standard input as JSON, and calls a large one not optimal', async () => {
  const positions = [4, 6].map((side) => randomPosition({ side, blank: side * side - 1 }, createRandom(1)));
  const { child, ended } = spawnCli(['solve', '--file', '-', '--format', 'json'], { cwd: tempFolder() });
  child.stdin.end(positions.map(formatBoard).join('\n'));
  const answers = JSON.parse((await ended).stdout);
  expect(answers).toEqual(
    positions.map((position, index) => ({
      board: formatBoard(position),
      moves: expect.toSatisfy((moves) => solves(position, moves)),
      length: answers[index].moves.length,
      optimal: index === 0,
    })),
  );
});

it('explains every faulty board of a file, solves the others and exits 1', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'boards.txt'), '2 1/3 0\n1 2/0 3\n1 2/3 \x1b[2J\n');
  const { code, stdout, stderr } = await runCli(['solve', '--file', 'boards.txt'], { cwd });
  expect([code, stdout]).toEqual([1, '1 2/0 3: 1 move, optimal: L\n']);
  expect(stderr).toMatch(/boards.txt:1: 2 1\/3 0 is unsolvable.*\n.*boards.txt:3: .* is not a tile number/);
  expect(stderr).not.toContain('\x1b');
});

it.each([
  [[], 2, 'Give either a board'],
  [['1 2/3 0', '--file', 'boards.txt'], 2, 'Give either a board'],
  [['--file', 'absent.txt'], 1, 'absent.txt: there is no such file'],
  [['--file', '.'], 1, 'it is a folder'],
  [['boards.txt'], 1, 'use --file'],
])('refuses %j', async (args, code, message) => {
  expect(await solve(...args)).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
});
