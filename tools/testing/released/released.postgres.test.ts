import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDatabase } from '../../server/testing/databases.ts';
import { tempFolder } from '../folders.ts';
import { queryPostgres } from '../services.ts';
import { expectAnswers, start } from './running.ts';
import { storedBy } from './stored.ts';

const { copyStored, readStored, storedPath } = storedBy('3bcf5ad');

test('a released site on PostgreSQL keeps its links, scores and comments', async () => {
  const url = await newDatabase();
  await queryPostgres(url, readFileSync(storedPath('postgres.sql'), 'utf8'));
  const server = await start('serve', copyStored('library', tempFolder()), { PUZZLE_TOOLS_DATABASE: url });
  const { links, visitor } = readStored('serve.json');
  await expectAnswers(server, visitor);
  expect((await server.ask('api/puzzles')).cards.map(({ address }) => address)).toContain(links.kite);
});
