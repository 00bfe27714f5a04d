import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runsIn } from '../../schema/lists/testing/find-words.ts';
import { workbook } from '../../schema/lists/testing/workbooks.ts';
import { openGift } from './exports.ts';
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  reload,
  result,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import { chooseFile, openMakePage, openMore, submit } from './make.ts';

const cell = (page, index) => page.locator(`[data-cell="${index}"]`);

/** The first and last cell of a word, as the screen shows it. */
async function endsOf(page, word) {
  await expect(cell(page, 0)).toBeVisible();
  const letters = await page.locator('[data-cell]').allTextContents();
  const { cells } = runsIn(letters).find(({ text }) => text === word);
  return { from: cells[0], to: cells.at(-1), side: Math.sqrt(letters.length) };
}

async function tapWord(page, word) {
  const { from, to } = await endsOf(page, word);
  await cell(page, from).click();
  await cell(page, to).click();
}

test('a spreadsheet is corrected on the page, and played by drag, taps, keys and hints', {
  tag: '@journey',
}, async ({ page, launch, library }) => {
  await page.setViewportSize(PHONE);
  await openMakePage(page, await launch());
  await page.getByRole('radio', { name: 'Word search' }).check();
  const rows = [
    ['Word', 'Meaning'],
    ['glacier', 'A river of ice'],
    ['volcan0', 'A hot mountain'],
    ['food chain', 'Who eats whom'],
  ];
  await chooseFile(page, { name: 'earth.xlsx', buffer: Buffer.from(workbook({ Earth: rows })) });
  await expect(page.getByText('2 words, 1 left out')).toBeVisible();
  await expect(page.getByText('it has "0", which is not a letter')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Word 2').fill('volcano');
  await page.getByLabel('Word 4').pressSequentially('river delta');
  await expect(page.getByText('4 words', { exact: true })).toBeVisible();
  await submit(page);
  await startGame(page);
  expect(readFileSync(join(library, 'puzzles/earth.puz'), 'utf8')).toContain(
    'word: volcano\n    clue: A hot mountain',
  );

  const list = page.getByRole('list', { name: 'Words to find' });
  await expect(list.getByRole('listitem')).toHaveText([
    'A river of ice (7)',
    'A hot mountain (7)',
    'Who eats whom (4,5)',
    'river delta',
  ]);
  const glacier = await endsOf(page, 'GLACIER');
  await cell(page, glacier.to).dragTo(cell(page, glacier.from));
  await expect(list).toContainText('glacier');
  await tapWord(page, 'FOODCHAIN');
  await expect(stat(page, 'Found')).toHaveText('2/4');
  await expectAccessible(page);

  const { from, to, side } = await endsOf(page, 'RIVERDELTA');
  await cell(page, from).focus();
  await page.keyboard.press('Space');
  const [across, down] = [(to % side) - (from % side), Math.floor(to / side) - Math.floor(from / side)];
  for (let step = 0; step < across; step++) await page.keyboard.press('ArrowRight');
  for (let step = 0; step < Math.abs(down); step++)
    await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
  await page.keyboard.press('Enter');
  await expect(stat(page, 'Found')).toHaveText('3/4');

  await button(page, 'Hint').click();
  await expect(cell(page, (await endsOf(page, 'VOLCANO')).from)).toHaveClass(/hinted/);
  await reload(page);
  await expect(stat(page, 'Hints')).toHaveText('+0:30');
  await tapWord(page, 'VOLCANO');
  await expect(result(page)).toContainText(/4 words in 0:\d\d, with 1 hint/);
});

test('a gift of a word search plays from a file, and a pause hides its letters', async ({
  page,
  cli,
  library,
}) => {
  writeFileSync(join(library, 'pets.txt'), 'año\nniño');
  await cli('make', 'pets.txt', '--message', 'Well found');
  await cli('export', 'puzzles/pets.puz', '--out', 'pets.html');
  await openGift(page, pathToFileURL(join(library, 'pets.html')).href);
  await tapWord(page, 'AÑO');
  await button(page, 'Pause').click();
  await expect(cell(page, 0)).toBeHidden();
  await button(page, 'Resume').click();
  await tapWord(page, 'NIÑO');
  await expect(page.getByText('Well found')).toBeVisible();
});

test('a typed list keeps its seed, and changes its language alone, on a server', async ({
  page,
  launch,
  library,
}) => {
  const puz = () => readFileSync(join(library, 'puzzles/Fruta.puz'), 'utf8');
  const { url } = await launch();
  async function edit(change) {
    await visit(page, `${url}#/edit/Fruta`);
    await openMore(page);
    await change();
    await button(page, 'Save changes').click();
    await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible();
    await page.goto('about:blank');
  }
  await openMakePage(page, { url });
  await page.getByRole('radio', { name: 'Wordless' }).check();
  await page.getByLabel('Your own words').fill('pera, uva');
  await page.getByLabel('Same letters for everyone').check();
  await page.getByLabel('Title').fill('Fruta');
  await submit(page);
  await startGame(page);
  const first = puz();

  await edit(() => page.getByLabel('Same letters for everyone').uncheck());
  expect(puz()).not.toContain('seed');
  await edit(() => page.getByLabel('Same letters for everyone').check());
  expect(puz()).toBe(first);
  await edit(() => page.getByLabel('Language of the words').selectOption('Spanish'));
  expect(puz()).toMatch(/language: es\nwords: pera, uva\n/);
});
