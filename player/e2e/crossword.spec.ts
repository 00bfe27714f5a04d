import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OAK } from '../../schema/kinds/crossword/testing/contract.ts';
import { acrossLite } from '../../schema/kinds/crossword/testing/files.ts';
import { workbook } from '../../schema/lists/testing/workbooks.ts';
import { writePuz } from '../../schema/puz/write.ts';
import {
  button,
  expect,
  expectAccessible,
  leaderboard,
  PHONE,
  reload,
  result,
  startGame,
  stat,
  title,
  visit,
} from './fixtures.ts';
import { chooseFile, openMakePage, submit } from './make.ts';
import { finish, test } from './maker.ts';

const square = (page, name) => page.getByRole('textbox', { name });
const clue = (page) => page.locator('.crossword-current');

async function open({ page, library, launch }, puzzle = OAK) {
  writeFileSync(join(library, 'oak.puz'), writePuz(puzzle));
  await visit(page, `${(await launch()).url}#/play/oak`);
  await startGame(page, { name: 'Ana' });
}

test('a crossword is solved by keys alone, over a reload, and its score is replayed', {
  tag: '@journey',
}, async ({ page, library, launch }) => {
  await open({ page, library, launch });
  await expect(square(page, '1 across, letter 1 of 5')).toBeFocused();
  await expect(page.locator(':focus')).toHaveAccessibleDescription('A seed in a cup');
  await page.keyboard.type('acorn');
  await page.keyboard.press('Tab');
  await expect(square(page, '2 down, letter 1 of 3')).toBeFocused();
  await page.keyboard.type('oak');
  await expect(stat(page, 'Filled')).toHaveText('2/3');
  await expectAccessible(page);

  await reload(page);
  await expect(square(page, '3 down, letter 1 of 4')).toBeFocused();
  await page.keyboard.type('nesx');
  await expect(page.getByRole('alert')).toContainText('something is wrong');
  await page.keyboard.type('t');
  await expect(result(page)).toContainText('Solved!');
  await expect(leaderboard(page)).toContainText('Ana');
});

test('a dead key composes one letter, and help marks squares and leaves the game unranked', async ({
  page,
  library,
  launch,
}) => {
  await open({ page, library, launch }, { ...OAK, language: 'es' });
  const keyboard = await page.context().newCDPSession(page);
  for (const [accent, text] of [
    ['´', 'á'],
    ['~', 'ñ'],
  ]) {
    await keyboard.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send('Input.insertText', { text });
  }
  await expect(square(page, '1 across, letter 3 of 5')).toBeFocused();
  await expect(square(page, '1 across, letter 1 of 5')).toHaveValue('A');
  await expect(square(page, '1 across, letter 2 of 5')).toHaveValue('Ñ');

  await button(page, 'Check').click();
  await button(page, 'This word').click();
  await expect(page.locator('[aria-invalid=true]')).toHaveValue('Ñ');
  await expect(square(page, '1 across, letter 3 of 5')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Next clue')).toBeFocused();

  await button(page, 'Pause').click();
  await expect(clue(page)).toBeHidden();
  await button(page, 'Resume').first().click();
  await button(page, 'Reveal').click();
  await button(page, 'The whole grid').click();
  await expect(result(page)).toContainText('stays off the leaderboard');
  await expect(leaderboard(page)).not.toContainText('Ana');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a gift keeps the clue in view above its keys, and is solved by taps', async ({
    page,
    library,
    cli,
  }) => {
    writeFileSync(join(library, 'oak.puz'), writePuz({ ...OAK, message: 'Well done!' }));
    await cli('export', 'oak.puz', '--out', 'gift.html');
    await page.goto(pathToFileURL(join(library, 'gift.html')).href);
    await page.getByRole('button', { name: /^(Open|Start|Play)/ }).tap();
    const keys = page.getByRole('group', { name: 'Letters' });
    async function write(word) {
      for (const part of [clue(page), keys]) await expect(part).toBeInViewport({ ratio: 1 });
      for (const letter of word) await button(keys, letter).tap();
    }
    await write('ACORN');
    await expectAccessible(page);
    await square(page, '1 across, letter 5 of 5').tap();
    await expect(clue(page)).toContainText('A home of twigs');
    await write('NEST');
    await button(page, 'Clues').tap();
    await page.getByRole('button', { name: /A tall tree/ }).tap();
    await write('OAK');
    await expect(page.getByText('Well done!')).toBeVisible();
  });
});

test('the Make page lays out a list and names what cannot cross, and imports a file', async ({
  page,
  launch,
}) => {
  const server = await launch();
  await openMakePage(page, server);
  await page.getByRole('radio', { name: 'Crossword' }).check();
  await page.locator('textarea').first().fill('acorn - A seed\nnest - A home\noak - A tree\nyum - Tasty');
  await expect(page.getByRole('img', { name: /The layout: 3 words/ })).toBeVisible();
  await expect(page.getByText(/"yum" cannot cross/)).toBeVisible();
  await expectAccessible(page);

  await chooseFile(page, { name: 'locked.puz', buffer: acrossLite({ secrecy: 4 }) });
  await expect(page.getByText(/its solution is locked/)).toBeVisible();
  await chooseFile(page, { name: 'daily.puz', buffer: acrossLite() });
  await expect(page.getByRole('img', { name: 'The layout: 7 words in 4×3 squares' })).toBeVisible();
  await expect(page.locator('.crossword-picture')).toHaveText('');
  await submit(page);
  await expect(page.getByText('Mind the gap.')).toBeVisible();
  await startGame(page, { name: 'Ana' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café');
  await expect(clue(page)).toContainText('Pet');
});

for (const place of ['a site', 'the maker']) {
  test(`on ${place}, a spreadsheet makes a word search and a crossword to edit and delete`, async ({
    page,
    launch,
    site,
  }) => {
    const url = place === 'a site' ? (await launch('serve')).url : await site();
    const rows = [
      ['Word', 'Meaning'],
      ['acorn', 'A seed'],
      ['nest', 'A home'],
      ['oak', 'A tree'],
    ];
    await visit(page, `${url}#/make`);
    for (const kind of ['Word search', 'Crossword']) {
      await page.getByRole('link', { name: 'Make a puzzle' }).click();
      await page.getByRole('radio', { name: kind }).check();
      await chooseFile(page, { name: 'wood.xlsx', buffer: Buffer.from(workbook({ Wood: rows })) });
      await expect(page.getByLabel('Word 3')).toHaveValue('oak');
      await finish(page);
      await page.getByRole('link', { name: 'Play it' }).click();
      await page.getByRole('link', { name: 'Edit or delete' }).click();
      await page.getByLabel('Word 2').fill('oak tree');
      await page.getByLabel('Clue 2').fill('It has acorns');
      await button(page, 'Save changes').click();
      await page.getByRole('link', { name: 'Play it' }).click();
      await startGame(page);
      await expect(page.getByText(/It has acorns\s\(3,4\)/).last()).toBeVisible();

      await page.getByText('Edit', { exact: true }).click();
      await button(page, 'Delete puzzle').click();
      await button(page, 'Delete').click();
      await expect(page).toHaveURL(/gallery$/);
      await expect(title(page)).toBeVisible();
      await expect(page.locator('.puzzle-card')).toHaveCount(0);
    }
  });
}

test('a link holds the whole crossword, and an embedded one has its tools', async ({
  page,
  library,
  launch,
}) => {
  await open({ page, library, launch });
  await button(page, 'Share').click();
  await page.getByText('More ways to share').click();
  await page.getByLabel('Put the whole game in the link').check();
  const link = page.getByRole('dialog').getByRole('textbox').first();
  await expect(link).toHaveValue(/link/);
  const address = await link.inputValue();
  await page.goto(page.url().replace('/play/', '/embed/'));
  await expect(page.locator('.embed').getByRole('button', { name: 'Check' })).toBeVisible();
  rmSync(join(library, 'oak.puz'));
  await page.goto('about:blank');
  await visit(page, address);
  await expect(page).toHaveURL(/play\/disk/);
  await startGame(page);
  await expect(clue(page)).toContainText('A seed in a cup');
});
