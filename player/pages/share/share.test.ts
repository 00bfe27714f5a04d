import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addSlider } from '../../../tools/server/testing/puzzles.ts';
import { createLibrary } from '../../testing/library.ts';
import { eventually, press, startGame } from '../../testing/play.ts';
import { gate, interceptRequests } from '../../testing/requests.ts';

test('Share warns of iPhones, shows a download as busy, and says why one failed', async () => {
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const { tab } = await library.play();
  await startGame(tab);
  await press(tab, 'Share');
  await tab.findByText(/iPhone or iPad only previews a gift file/);

  const slow = gate();
  let downloads = 0;
  interceptRequests(async (url, init, fetch) => {
    if (url.endsWith('pack.zip')) return new Response('Sign in to this network');
    if (url.endsWith('gift.html')) downloads++;
    return slow.then(() => fetch(url, init));
  });
  rmSync(join(library.folder, 'puzzles/garden.puz'));
  await press(tab, /Gift file/);
  await press(tab, /Gift file/);
  const isBusy = () => tab.getByText(/Gift file \(/).getAttribute('aria-busy');
  expect(isBusy()).toBe('true');
  slow.open();
  const failure = () => tab.findByRole('alertdialog', { name: 'That could not be downloaded' });
  expect((await failure()).textContent).toContain('There is no puzzle file "garden"');
  await eventually(isBusy).toBe('false');
  expect(downloads).toBe(1);

  await press(tab, 'OK');
  await press(tab, /Puzzle pack/);
  expect((await failure()).textContent).toContain('did not arrive whole');
});
