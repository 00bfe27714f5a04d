import { button, expect, expectAccessible, PHONE, setupDialog, startGame, test, visit } from './fixtures.ts';
import { sliding, winSliding } from './sliding.ts';

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: { width: 1920, height: 1080 } })) {
  test(`every screen and dialog of the shell is accessible on a ${device}`, async ({
    page,
    make,
    launch,
  }) => {
    const long = 'Überraschungsgeburtstagsfeiervorbereitungskomitee';
    await make('party', '--grid', '3', '--title', long, '--author', long, '--message', long);
    const { url } = await launch();
    await page.setViewportSize(viewport);
    await visit(page, url);
    await expect(setupDialog(page)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('main')).toBeFocused();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Start a game' }).click();
    await startGame(page, { name: long.slice(0, 40), choose: sliding({ level: 'Warm-up' }) });

    for (const name of ['Enlarge the picture', 'Share', 'Load']) {
      const isInMenu = device === 'phone' && /Share|Load/.test(name);
      const opener = button(page, isInMenu ? 'Menu' : name);
      await opener.focus();
      await page.keyboard.press('Enter');
      if (isInMenu) {
        await expectAccessible(page);
        await button(page, name).click();
      }
      await expect(page.locator('dialog[open]:not(:has(.game-menu))')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(opener).toBeFocused();
    }
    await winSliding(page);
    await expectAccessible(page);

    for (const [route, text] of [
      ['credits/party', 'Fredoka'],
      ['gallery', 'Sliding tiles'],
      ['help', 'Wordless'],
      ['log', 'Nothing has gone wrong'],
      ['constructor', 'No such page'],
    ]) {
      await page.goto(`${url}#/${route}`);
      await expect(page.getByRole('main')).toContainText(text);
      await expectAccessible(page);
    }
  });
}

test('a phone on its side shows Play, and then the whole board and status bar', async ({ page, launch }) => {
  const { url } = await launch();
  await page.setViewportSize({ width: 740, height: 360 });
  for (const puzzle of ['dandelion', 'picos-jigsaw', 'wordless']) {
    await visit(page, `${url}#/play/${puzzle}`);
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({ ratio: 1 });
    await startGame(page);
    for (const part of ['.game-board', '.game-status']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
  await expectAccessible(page);
});

test('the splash is accessible', async ({ page, launch }) => {
  // axe needs running timers, so only the splash's own is held back.
  await page.addInitScript(() => {
    const schedule = window.setTimeout;
    window.setTimeout = (work, delay, ...rest) =>
      delay >= 3000 && delay <= 4000 ? 0 : schedule(work, delay, ...rest);
  });
  await page.goto((await launch()).url);
  await expectAccessible(page);
  await expect(page.locator('.splash')).toBeVisible();
});
