import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { logOf } from '../../tools/server/testing/log.ts';
import { expect, leaderboard, startGame, test, visit } from './fixtures.ts';
import { sliding, winSliding } from './sliding.ts';

const DATABASE = '.puzzle-tools/puzzle-tools.sqlite';

test('a damaged leaderboard is shown, logged once, and replaced', async ({ page, library, make, launch }) => {
  await make('garden', '--grid', '3');
  writeFileSync(join(library, DATABASE), 'not a database '.repeat(500));
  await visit(page, (await launch()).url);
  await startGame(page, { name: 'Ana', choose: sliding({ level: 'Warm-up' }) });
  await expect(page.getByRole('alert')).toContainText('is damaged. It is set aside');
  await winSliding(page);
  await expect(leaderboard(page)).toContainText('Ana');
  expect(logOf(library)).toEqual([[expect.any(String), expect.stringContaining('damaged'), DATABASE]]);
});

test('a leaderboard that cannot be opened is shown and logged, and play goes on', async ({
  page,
  library,
  make,
  launch,
}) => {
  await make('garden', '--grid', '3');
  mkdirSync(join(library, DATABASE));
  await visit(page, (await launch()).url);
  await startGame(page, { choose: sliding({ level: 'Warm-up' }) });
  await expect(page.getByRole('alert')).toContainText('cannot be opened');
  expect(logOf(library)).toEqual([
    [expect.any(String), expect.stringContaining('cannot be opened'), DATABASE],
  ]);
  await winSliding(page);
});
