import { cellsAlong, gapOf } from '../../schema/kinds/slider/position.ts';
import { button, expect, expectAccessible, leaderboard, stat, test } from './fixtures.ts';
import { cells, openSliding, readBoard, routeHome } from './sliding.ts';

test('in Speed a click slides a row, hovering solves, and Space deals again', async ({
  page,
  make,
  launch,
}) => {
  await openSliding({ page, make, launch }, { level: 'Speed' });
  const rowStart = Math.floor(gapOf(await readBoard(page)) / 3) * 3;
  await cells(page).nth(rowStart).click();
  const moves = Number(await stat(page, 'Moves').textContent());
  await cells(page)
    .nth(rowStart + 2)
    .dblclick();
  await expect(stat(page, 'Moves')).toHaveText(String(moves + 2));

  await button(page, 'Options').click();
  await expect(cells(page).first().locator('..')).toHaveCSS('opacity', '0');
  await page.getByLabel('Slide on hover').check();
  await button(page, 'Close').click();
  await page.keyboard.press('Space');
  await expect(stat(page, 'Moves')).toHaveText('0');

  const start = await readBoard(page);
  const route = routeHome(start);
  const centres = await cells(page).evaluateAll((all) =>
    all.map((cell) => cell.getBoundingClientRect()).map(({ x, y, width }) => [x + width / 2, y + width / 2]),
  );
  // On its way to the blank, the pointer crosses tiles that could slide.
  const approach = [...centres.keys()].filter((cell) => cell !== gapOf(start));
  for (const cell of [...approach, gapOf(start), ...cellsAlong(start, route)])
    await page.mouse.move(...centres[cell]);
  await expect(leaderboard(page)).toContainText(`${route.length} moves`);
  await expectAccessible(page);
});
