import { expect, test } from 'vitest';
import { sliderRules } from '../../../schema/kinds/slider/rules.ts';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { addSlider } from '../../../tools/server/testing/puzzles.ts';
import { startHome, startSite } from '../../../tools/server/testing/servers.ts';
import { emptyLibrary } from '../testing/library.ts';
import { backendAt } from '../testing/open-page.ts';

test('under play, a puzzle is listed, opened and ranked, and there is no site', async () => {
  const library = emptyLibrary();
  const game = wonGame(await addSlider(library, 'garden'));
  const server = await startHome(library);
  const backend = await backendAt(server.url);
  expect([backend.site, backend.rooms]).toEqual([undefined, undefined]);
  const { cards } = await backend.listPuzzles({ search: 'gard', page: 1 });
  const opened = await backend.openPuzzle(cards[0].address);
  const { entryId } = await backend.submitScore({ id: 'a', opened, player: 'Ana', game });
  const division = sliderRules.division(game.start);
  expect(await backend.leaderboards(opened)).toMatchObject([
    { division, leaderboard: [{ id: entryId, player: 'Ana' }] },
  ]);
  await expect(backend.openPuzzle('pond')).rejects.toThrow('pond');
  await server.stop();
  await expect(backend.openPuzzle('garden')).rejects.toThrow('The server does not answer');
});

test('a recipe becomes a puzzle, and an unknown ticket fails', async () => {
  const backend = await backendAt((await startHome(emptyLibrary())).url);
  const follow = (ticket) => backend.making.follow(ticket, () => {}, new AbortController().signal);
  const recipe = { kind: 'words', options: { board: { columns: 5, rows: 4 } }, title: 'Tea', listed: false };
  const outcome = await follow(await backend.making.submit(recipe, () => {}));
  const { puzzle } = await backend.openPuzzle(outcome.address);
  expect(puzzle).toMatchObject({ kind: 'words', columns: 5, rows: 4, title: 'Tea' });
  expect(await follow('unknown')).toMatchObject({ state: 'failed' });
});

test('on a site, anyone sends feedback, and only the owner reads and removes it', async () => {
  const { url, secret } = await startSite(emptyLibrary());
  const backend = await backendAt(url);
  const { site } = backend;
  await site.feedback.post({ author: 'Bo', text: 'Lovely' });
  await expect(site.feedback.read()).rejects.toThrow();
  expect(backend.readErrorLog).toBeUndefined();
  await site.signIn(secret);
  expect(site.isOwner.value).toBe(true);
  const { items } = await site.feedback.read();
  expect(items).toMatchObject([{ author: 'Bo', text: 'Lovely' }]);
  await site.feedback.remove(items[0]);
  expect((await site.feedback.read()).items).toEqual([]);
});
