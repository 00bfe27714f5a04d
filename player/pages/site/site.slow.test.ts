import { within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { addSlider, addWords, win } from '../../../tools/server/testing/puzzles.ts';
import { startSite } from '../../../tools/server/testing/servers.ts';
import { makeFrom } from '../../../tools/server/uploads/testing/uploads.ts';
import { tempFolder } from '../../../tools/testing/folders.ts';
import { openBrowser } from '../../testing/browser.ts';
import { eventually, fill, press, texts } from '../../testing/play.ts';
import { gate, interceptRequests } from '../../testing/requests.ts';

/** The tests' browser keeps no cookies, so a header says who it is. */
function openAs(headers, url) {
  interceptRequests((address, init, fetch) =>
    fetch(address, { ...init, headers: { ...init.headers, ...headers } }),
  );
  return openBrowser().open(url);
}

const openOwnerPage = ({ url, secret }, part) =>
  openAs({ authorization: `Bearer ${secret}` }, `${url}#/site/owner?part=${part}`);

async function confirmDeletion(tab, name) {
  await press(tab, name);
  await press(within(await tab.findByRole('alertdialog')), 'Delete');
}

test('feedback shows as busy, is sent once, and is confirmed only when the site has it', async () => {
  const { url, owner } = await startSite(tempFolder());
  const tab = await openBrowser().open(`${url}#/site/feedback`);
  await tab.findByLabelText('Your feedback');
  const slow = gate();
  let isCaptive = false;
  interceptRequests((address, init, fetch) =>
    isCaptive ? new Response('Sign in') : slow.then(() => fetch(address, init)),
  );
  await fill(tab, 'Your feedback', 'More cats');
  await press(tab, 'Send');
  await press(tab, 'Sending…');
  expect([texts(tab, '.sent'), tab.getByLabelText('Your feedback').readOnly]).toEqual([[''], true]);
  slow.open();
  await tab.findByText(/The owner has your message/);

  isCaptive = true;
  await fill(tab, 'Your feedback', 'And dogs');
  await press(tab, 'Send');
  await tab.findByRole('alertdialog', { name: 'That could not be sent' });
  expect([texts(tab, '.sent'), tab.getByLabelText('Your feedback').value]).toEqual([[''], 'And dogs']);
  expect((await owner.get('api/feedback')).body.items).toMatchObject([{ text: 'More cats' }]);
});

test("the owner's page follows the site, and names each row's puzzle", async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'rose-garden');
  const site = await startSite(library);
  const results = await openOwnerPage(site, 'results');
  const comments = await openOwnerPage(site, 'comments');
  const tab = await openOwnerPage(site, 'puzzles');
  await comments.findByText('No comments yet.');
  const listed = await tab.findByLabelText(/^Listed/);
  const returnToAll = () => [results, comments, tab].map((each) => each.setHidden(false));

  const link = await site.linkOf('rose garden', { listed: true });
  await site.guest.post(`api/puzzles/${link}/comments`, { author: 'Ana', text: 'Lovely' });
  await win(site.guest, link, puzzle, 'Ben');
  returnToAll();
  for (const each of [results, comments])
    await eventually(() => texts(each, '.post a')).toEqual(['rose garden']);
  await eventually(() => listed.checked).toBe(true);

  listed.click();
  await eventually(async () => (await site.guest.get('api/puzzles')).body.cards).toEqual([]);
  await eventually(() => tab.queryByText('Saving…')).toBeNull();
  expect(listed.checked).toBe(false);
  await site.linkOf('rose garden', { listed: true });
  tab.setHidden(false);
  await eventually(() => listed.checked).toBe(true);

  await confirmDeletion(tab, 'Delete “rose garden”');
  await tab.findByText('The library has no puzzles yet.');
  returnToAll();
  await comments.findByText('No comments yet.');
  await results.findByText('No scores yet.');
});

test('deleting the only puzzle of the last page goes back a page', async () => {
  const library = tempFolder();
  for (let index = 1; index <= 25; index++) addWords(library, `p${index}`, { age: index });
  const tab = await openOwnerPage(await startSite(library), 'puzzles');
  (await tab.findByText('Older')).click();
  await eventually(() => texts(tab, '.managed-puzzle a[href*=play]')).toEqual(['p25']);
  await confirmDeletion(tab, 'Delete “p25”');
  await eventually(() => texts(tab, '.managed-puzzle a[href*=play]')).toHaveLength(24);
  expect(tab.queryByText(/Page \d/)).toBeNull();
});

test('a maker is told that the owner unlisted their puzzle', async () => {
  const { url, guest, owner } = await startSite(tempFolder());
  const [cookie] = (await guest.get('api/launch')).headers['set-cookie'][0].split(';');
  const { address } = await makeFrom(guest, { kind: 'words', title: 'Tea' });
  await owner.put(`api/puzzles/${address}/listing`, { listed: false });
  const tab = await openAs({ cookie }, `${url}#/site/mine`);
  await tab.findByText('The owner has unlisted this puzzle.');
  expect(tab.queryByRole('checkbox')).toBeNull();
});

test('the owner closes comments, and a visitor then sees only those that there are', async () => {
  const library = tempFolder();
  addWords(library, 'tea');
  const site = await startSite(library);
  const link = await site.linkOf('tea');
  await site.guest.post(`api/puzzles/${link}/comments`, { author: 'Ana', text: 'Lovely' });
  const headers = { authorization: `Bearer ${site.secret}` };
  (
    await (
      await openAs(headers, `${site.url}#/site/owner?part=settings`)
    ).findByLabelText('Visitors may comment')
  ).click();
  await eventually(async () => (await site.guest.get('api/site')).body).toEqual({
    uploadsOpen: true,
    commentsOpen: false,
  });

  headers.authorization = '';
  const tab = await openBrowser().open(`${site.url}#/play/${link}`);
  await tab.findByText('Lovely');
  expect(tab.queryByText('Post')).toBeNull();
});
