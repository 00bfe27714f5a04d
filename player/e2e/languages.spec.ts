import { test } from './exports.ts';
import { button, expect, reload, stat, visit } from './fixtures.ts';

test.use({ locale: 'de-AT' });

test('the player follows the browser, loads that language alone, and remembers a switch in mid-game', async ({
  page,
  make,
  launch,
}) => {
  await make('garden', '--grid', '3');
  const { url } = await launch();
  const loaded = new Set();
  page.on('request', (request) => loaded.add(request.url().match(/assets\/(en|es|fr|de)[.-]/)?.[1]));
  await visit(page, `${url}#/play/garden`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await button(page, 'Spielen').click();
  await expect(stat(page, 'Züge')).toHaveText('0');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await expect(stat(page, 'Züge')).not.toHaveText('0');
  const moves = await stat(page, 'Züge').textContent();
  expect([...loaded].filter(Boolean)).toEqual(['de']);

  await page.getByLabel('Sprache').selectOption('Français');
  await expect(stat(page, 'Coups')).toHaveText(moves);
  await reload(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(stat(page, 'Coups')).toHaveText(moves);
});

test('a gift opens in its puzzle’s language, whatever the browser’s', async ({ page, make, exportGift }) => {
  await make('garden', '--grid', '2', '--language', 'es-MX', '--author', 'Ana');
  await visit(page, await exportGift('puzzles/garden.puz'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await button(page, 'Abrir').click();
  await expect(stat(page, 'Tiempo')).toBeVisible();
});
