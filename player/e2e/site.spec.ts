import { readFileSync } from 'node:fs';
import { linkFinder, ownerOf } from '../../tools/server/testing/visitor.ts';
import {
  expect,
  expectAccessible,
  leaderboard,
  PHONE,
  reload,
  result,
  startGame,
  test,
  visit,
} from './fixtures.ts';
import { sliding, winSliding } from './sliding.ts';

const MARKUP = '</script><b>Hello</b>';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const ownerLink = ({ output }) => output.stdout.match(/\S+owner\/\w+/)[0];

async function confirmDeletion(page, name) {
  await page.getByRole('button', { name }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete', exact: true }).click();
}

function ownerPart(page, name) {
  return page.getByRole('navigation', { name: 'Manage the site' }).getByRole('link', { name }).click();
}

test("the owner's link lists a puzzle, closes uploads and reads the log", async ({
  page,
  browser,
  make,
  launch,
}) => {
  await make('garden', '--grid', '3');
  const site = await launch('serve');
  const guest = await (await browser.newContext({ viewport: PHONE })).newPage();
  await visit(guest, site.url);
  await expect(guest.getByText('There are no puzzles here yet.')).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Upload your own' })).toBeVisible();
  await expectAccessible(guest);

  await visit(page, ownerLink(site));
  await expect(page).toHaveURL(`${site.url}#/site/owner`);
  await page.getByRole('link', { name: 'Gallery' }).click();
  await page.getByRole('link', { name: 'Choose which to list' }).click();
  for (const [part, name, isOn] of [
    ['Puzzles', 'Listed (garden)', true],
    ['Settings', 'Visitors may upload pictures and word lists', false],
  ]) {
    await ownerPart(page, part);
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await page.getByRole('checkbox', { name }).setChecked(isOn);
    await saved;
  }
  await expectAccessible(page);

  await reload(guest);
  await expect(guest.getByRole('link', { name: /garden/ })).toBeVisible();
  await expect(guest.getByText('Uploads are closed for now.')).toBeVisible();
  await guest.goto(`${site.url}#/play/nothing-here`);
  await expect(guest.getByRole('alertdialog')).toContainText('no such puzzle');
  await guest.getByRole('button', { name: 'OK' }).click();
  await guest.goto(`${site.url}#/log`);
  await expect(guest.getByText('Only the owner of this site can read its log.')).toBeVisible();

  await expect.poll(async () => (await ownerOf(site).get('api/errors')).text).toContain('no such puzzle');
  await page.getByRole('link', { name: 'Error log' }).click();
  await expect(page.getByText(/no such puzzle/)).toBeVisible();
  await page.goBack();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByText('This page is for whoever runs the site.')).toBeVisible();
});

test('a visitor wins and comments, and the owner deletes each, then the puzzle', async ({
  page,
  browser,
  make,
  launch,
}) => {
  await make('garden', '--grid', '3');
  const site = await launch('serve');
  const link = `${site.url}#/play/${await linkFinder(ownerOf(site))('garden')}`;
  const guest = await (await browser.newContext({ viewport: PHONE })).newPage();
  const complaints = [];
  guest.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await visit(guest, link);
  await startGame(guest, { name: 'Ana', choose: sliding({ level: 'Warm-up' }) });
  await winSliding(guest);
  await expect(result(guest)).toContainText('Number 1');
  await guest.getByLabel('Add a comment').fill(MARKUP);
  await guest.getByRole('button', { name: 'Post' }).click();
  await expect(region(guest, 'Comments').getByRole('listitem')).toContainText(['Ana']);
  await expect(region(guest, 'Comments').getByRole('listitem')).toContainText(MARKUP);
  await expect(guest.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  // A breach of the content security policy would show here.
  expect(complaints).toEqual([]);
  await expectAccessible(guest);

  await visit(page, ownerLink(site));
  await expect(region(page, 'Latest scores')).toContainText('Ana');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download all scores' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('scores.csv');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/garden,Warm-up.*,Ana,\d+,moves/);
  await ownerPart(page, 'Comments');
  await region(page, 'Latest comments').getByRole('link', { name: 'garden' }).click();
  await startGame(page, { name: 'Ms Ito', choose: sliding({ level: 'Warm-up' }) });
  await expect(leaderboard(page)).toContainText('Ana');
  await confirmDeletion(page, 'Delete the comment by Ana');
  await expect(page.getByText('No comments yet.')).toBeVisible();
  await page.getByText('Delete scores').click();
  await confirmDeletion(page, 'Delete the score by Ana');
  await expect(region(page, 'Pass it on')).toContainText('No scores yet.');
  await expect(leaderboard(page)).toContainText('No scores yet.');
  // After a win, the leaderboard on screen is the one that came with the placing.
  await page.getByText('Delete scores').click();
  await winSliding(page);
  await expect(leaderboard(page)).toContainText('Ms Ito');
  await page.getByText('Delete scores').click();
  await confirmDeletion(page, 'Delete the score by Ms Ito');
  await expect(leaderboard(page)).toContainText('No scores yet.');

  await page.getByRole('button', { name: 'Delete puzzle' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Keep it' }).click();
  await confirmDeletion(page, 'Delete puzzle');
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Game', exact: true })).toBeHidden();
  await reload(guest);
  await expect(guest.getByRole('alertdialog')).toContainText('no such puzzle');
});

test('the FAQ, feedback and a wrong owner link, on a phone', async ({ page, launch }) => {
  const site = await launch('serve');
  await page.setViewportSize(PHONE);
  await visit(page, `${site.url}#/site/owner/wrong`);
  await expect(page.getByRole('alertdialog')).toContainText("not this site's owner's link");
  await page.getByRole('button', { name: 'OK' }).click();
  await page.getByRole('link', { name: 'FAQ' }).click();
  await expect(page.getByRole('heading', { name: 'Who can see my picture?' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Your puzzles' }).click();
  await expect(page.getByText('This browser has made no puzzles here yet.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Feedback' }).click();
  await page.getByLabel('Your feedback').fill('More cats, please');
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('does not answer');
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'OK' }).click();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('The owner has your message.')).toBeVisible();
  await expectAccessible(page);

  await page.goto(ownerLink(site));
  await ownerPart(page, 'Comments');
  await expect(region(page, 'Feedback').getByRole('listitem')).toHaveText([/More cats, please/]);
  await expectAccessible(page);
});
