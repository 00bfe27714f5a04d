import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fireEvent, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { addSlider, addWords } from '../../../tools/server/testing/puzzles.ts';
import { tempFolder } from '../../../tools/testing/folders.ts';
import { createLibrary } from '../../testing/library.ts';
import {
  eventually,
  fill,
  follow,
  moveTwice,
  press,
  startGame,
  stat,
  texts,
  title,
} from '../../testing/play.ts';

const titles = (tab) => texts(tab, '.puzzle-card strong');

test('a puzzle opened from disk stays in the gallery, with its game, until it is removed', async () => {
  const elsewhere = tempFolder();
  const { tiles, thumbnail } = await addSlider(elsewhere, 'Grandmas-pond');
  const files = ['puzzles/Grandmas-pond.puz', thumbnail, ...tiles].map(
    (path) => new File([readFileSync(join(elsewhere, path))], path),
  );
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const { tab } = await library.play();
  await startGame(tab);
  await press(tab, 'Load');
  const dialog = await tab.findByRole('dialog', { name: 'Load a puzzle' });
  fireEvent.change(dialog.querySelector('input[type=file]'), { target: { files } });
  await eventually(() => title(tab)).toBe('Grandmas pond');
  await moveTwice(tab);

  await follow(tab, 'Gallery');
  await eventually(() => title(tab)).toBe('Gallery');
  await tab.reload();
  await eventually(() => titles(tab)).toEqual(['Grandmas pond', 'garden']);
  await fill(tab, 'Search the puzzles', 'grandma’s');
  await eventually(() => titles(tab)).toEqual(['Grandmas pond']);
  await follow(tab, /Grandmas pond.*In progress/);
  await eventually(() => stat(tab, 'Moves')).toBe('2');

  await follow(tab, 'Gallery');
  await press(tab, 'Remove from the gallery');
  await eventually(() => titles(tab)).toEqual(['garden']);
});

test('a page past the last does not call the library empty', async () => {
  const library = createLibrary();
  addWords(library.folder, 'tea');
  const { tab } = await library.play('#/gallery?page=2');
  await tab.findByText('There are no more puzzles.');
  await press(within(tab.getByRole('navigation', { name: 'Pages' })), 'Newer');
  await eventually(() => titles(tab)).toEqual(['tea']);
  expect(tab.queryByText('Opened from this device')).toBeNull();
});
