// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { sliderRules } from '../../../schema/kinds/slider/rules.ts';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { createBrowserBackend } from './backend.ts';

const tiles = [9, 8, 7, 6, 5, 4, 3, 2, 'blank'].map((tile) => `Images/garden/${tile}.gif`);
const puzzle = {
  kind: 'slider',
  name: 'garden',
  number: 9,
  size: 50,
  thumbnail: 'Images/garden/t.gif',
  tiles,
};
const puzzles = [{ address: 'garden', id: 'id', puzzle, images: { [puzzle.thumbnail]: 0 } }];
const catalogue = JSON.stringify({ version: 1, kinds: ['slider'], puzzles, pictures: ['t.gif'], assets: {} });

test('a puzzle opens by its name as typed, and a missing one is named', async () => {
  const backend = createBrowserBackend(catalogue);
  expect((await backend.openPuzzle('Garden.puz')).imageUrl(puzzle.thumbnail)).toBe('t.gif');
  await expect(backend.openPuzzle('pond')).rejects.toThrow('no puzzle called "pond"');
});

test('a won game is ranked once, for later visits, and an unfinished one is refused', async () => {
  const backend = createBrowserBackend(catalogue);
  const opened = await backend.openPuzzle('garden');
  const game = wonGame(puzzle);
  await expect(
    backend.submitScore({ id: 'a', opened, player: 'Bo', game: { ...game, moves: [] } }),
  ).rejects.toThrow('cannot be ranked');
  const finished = { id: 'b', opened, player: 'Ana', game };
  expect(await backend.submitScore(finished)).toEqual(await backend.submitScore(finished));
  const { cards } = await createBrowserBackend(catalogue).listPuzzles({ search: '', page: 1 });
  expect(cards[0].best).toMatchObject({ player: 'Ana', division: sliderRules.division(game.start) });
});

test('a catalogue that was cut short is called damaged', () => {
  expect(() => createBrowserBackend(catalogue.slice(0, 40))).toThrow('damaged');
});
