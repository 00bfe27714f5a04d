import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, expectAccessible, PHONE, result, startGame, stat, test, title } from './fixtures.ts';
import { openMakePage, submit } from './make.ts';

/** Playwright's keyboard is an American one, which has no such keys. */
async function press(page, ...keys) {
  const keyboard = await page.context().newCDPSession(page);
  for (const key of keys) await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key });
}

test('a Spanish list is made with no clock, typed with dead keys, and edited back to English', async ({
  page,
  launch,
  library,
}) => {
  const puz = () => readFileSync(join(library, 'puzzles/Animales.puz'), 'utf8');
  const { url } = await launch();
  await page.setViewportSize(PHONE);
  await openMakePage(page, { url });
  await page.getByRole('radio', { name: 'Wordless' }).check();
  await page.getByLabel('Your own words').fill('ñandú');
  await page.getByLabel('Language of the words').selectOption('Spanish');
  await page.getByLabel('No clock').check();
  await page.getByLabel('Title').fill('Animales');
  await page.getByLabel('Message').fill('¡Muy bien!');
  await submit(page);
  await startGame(page);
  expect(puz()).toMatch(/version: 2\n.*language: es\nuntimed: true\n/s);

  await expect(page.locator('.listed strong')).toHaveText('ñandú');
  await expect(stat(page, 'Time')).toBeHidden();
  await expectAccessible(page);
  await press(page, 'Dead', 'n', 'a', 'n', 'd', 'Dead', 'u', 'Enter');
  await expect(result(page)).toContainText('¡Muy bien!');

  await page.goto(`${url}#/edit/Animales`);
  await page.getByLabel('Language of the words').selectOption('English');
  await page.getByLabel('No clock').uncheck();
  await page.getByLabel('Word 1').fill('rhea');
  await button(page, 'Save changes').click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await expect(title(page)).toHaveText('Animales');
  expect(puz()).toMatch(/version: 1\n/);
  expect(puz()).not.toMatch(/language|untimed/);
});
