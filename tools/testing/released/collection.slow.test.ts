import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot } from '../files.ts';
import { tempFolder } from '../folders.ts';
import { cli, expectAnswers, start } from './running.ts';
import { storedBy } from './stored.ts';

const { copyStored, readStored } = storedBy('3bcf5ad');
const { links, visitor } = readStored('serve.json');

const copyLibrary = () => copyStored('library', tempFolder());

test('a released collection is valid and built, and an upgrade remakes nothing', async () => {
  const library = copyLibrary();
  const built = () => ['puzzles', 'Images'].map((folder) => snapshot(join(library, folder)));
  const before = built();
  await cli(library, 'validate', 'puzzles', '--strict');
  await cli(library, 'build', '--check');
  await cli(library, 'build');
  expect(built()).toEqual(before);
  await cli(library, 'build', '--check');
});

test('a released recipe leads to its source, wherever the library has moved', async () => {
  const library = copyLibrary();
  await cli(library, 'edit', 'sky', '--grid', '3');
  expect(readFileSync(join(library, 'puzzles/sky.puz'), 'utf8')).toContain('number: 9');
});

test('a released site keeps its links, order, days and scores, through a rename and the bin', async () => {
  const library = copyLibrary();
  await cli(library, 'remove', '--undo');
  const server = await start('serve', library);
  await expectAnswers(server, visitor);
  const { cards } = await server.ask('api/puzzles');
  expect(cards.slice(0, 4).map(({ title }) => title)).toEqual(['oak', 'Mystery picture', 'space', 'casa']);
  expect(cards[4]).toMatchObject({ opens: '2999-01-01' });
  expect(
    cards
      .slice(5)
      .map(({ address }) => address)
      .sort(),
  ).toEqual([links.kite, links.gone].sort());
  expect(JSON.stringify(await server.ask(`api/puzzles/${links.gone}/comments`))).toContain('I like gone');
});
