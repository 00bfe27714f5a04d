import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { runsIn } from '../../schema/lists/testing/find-words.ts';
import { linkFinder, ownerOf } from '../../tools/server/testing/visitor.ts';
import { writePicture } from '../testing/pictures.ts';
import { positionFromLabels } from '../testing/slider-labels.ts';
import { solveGift } from './exports.ts';
import { launchFirefox } from './firefox.ts';
import { button, expect, expectAccessible, PHONE, reload, title, visit } from './fixtures.ts';
import { finishJigsaw } from './jigsaw.ts';
import { choosePicture, photo, submit } from './make.ts';
import { chooseKind, GIFT, test } from './maker.ts';
import { routeHome } from './sliding.ts';
import { lettersOn, typeWord } from './testing/words.ts';
import { withWebKit } from './webkit.ts';

const CELLS = '[aria-label^="Board"] button';
const follow = (page, name) => page.getByRole('link', { name }).click();

test('under serve, a hunt of mixed kinds opens step by step, from one link', { tag: '@journey' }, async ({
  page,
  library,
  cli,
  launch,
}) => {
  await writePicture(join(library, 'oak.png'), 'oak');
  writeFileSync(join(library, 'pets.txt'), 'cat\n');
  writeFileSync(
    join(library, 'puzzles.yaml'),
    `title: Birthday hunt
message: In the shed!
sequence: true
puzzles:
  - { source: oak.png, grid: 2, title: First, message: Look under the oak. }
  - { source: oak.png, name: pond, pieces: 4, kind: jigsaw, title: Second, answer: acorn }
  - { source: pets.txt, kind: words, title: Third }
`,
  );
  await cli('build');
  const server = await launch('serve');
  const linkOf = linkFinder(ownerOf(server));
  await page.setViewportSize(PHONE);
  await visit(page, `${server.url}p/${await linkOf('Third')}.html`);
  await page.getByLabel('Your name').fill('Ana');
  await button(page, 'Open it').click();
  // A hint makes a game unranked, but it is still solved.
  await button(page, 'Hint').click();
  await expect(page.getByRole('button', { name: /hinted$/ })).toBeVisible();
  await solveGift(page);
  await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expect(page.getByLabel('Type the secret word')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);

  await reload(page);
  await expect(page.getByLabel('Your name')).toHaveValue('Ana');
  await page.getByLabel('Type the secret word').fill('Acorn');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await finishJigsaw(page);
  await button(page, 'Next').click();
  await lettersOn(page);
  await typeWord(page, 'cat');
  await button(page, 'Next').click();
  await expect(title(page)).toHaveText('In the shed!');
  await expectAccessible(page);
  const recorded = async () =>
    (await ownerOf(server).get('api/games')).body.games.map(({ player }) => player);
  await expect.poll(recorded).toEqual(['Ana', 'Ana', 'Ana']);

  // It is unlisted, so its owner has no card to share it from.
  await expect(button(page, 'Share')).toHaveCount(0);
  await page.goto(server.output.stdout.match(/\S+owner\/\w+/)[0]);
  await page.locator('.owner-parts a[href*=puzzles]').click();
  await page.getByRole('link', { name: 'First', exact: true }).click();
  await button(page, 'Share').click();
  await expect(button(page, GIFT)).toBeVisible();
  await expectAccessible(page);
});

test('an embedded hunt tells its page of each step, once', async ({ page, library, cli, host }) => {
  await writePicture(join(library, 'oak.png'), 'oak');
  const steps = ['one', 'two'].map((name) => `{ source: oak.png, grid: 2, name: ${name} }`);
  writeFileSync(join(library, 'puzzles.yaml'), `sequence: true\npuzzles: [${steps}]\n`);
  await cli('build');
  await cli('export', '--out', 'site');
  writeFileSync(
    join(library, 'blog.html'),
    `<script>heard = []; onmessage = ({ data }) => heard.push([data.type, data.name])</script>
    <iframe src="site/#/embed/one" width="640" height="480"></iframe>`,
  );
  await page.goto(`${host.url}blog.html`);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Open it').click();
  await solveGift(frame);
  // Looking at a solved step again is no news.
  await button(frame, 'Your progress').click();
  await frame.getByText('Puzzles and clues so far').click();
  await frame.locator('.hunt-extras li button').click();
  await button(frame, 'Next').click();
  await solveGift(frame);
  await expect
    .poll(() => page.evaluate('heard'))
    .toEqual([
      ['solved', 'one'],
      ['solved', 'two'],
    ]);
});

const STEPS = ['Sliding', 'Jigsaw', 'Wordless', 'Word search', 'Crossword'];
// The Wordless list earns a warning.
const LISTS = {
  Wordless: 'cat\nzz',
  'Word search': 'otter',
  Crossword: 'oak: A tree with acorns\nelk: A very large deer',
};

async function makeStep(page, library, kind, number) {
  await chooseKind(page, kind);
  if (LISTS[kind]) await page.locator('.make-source textarea').fill(LISTS[kind]);
  else await choosePicture(page, await photo(library, `${number}.jpg`));
  if (kind === 'Sliding') await page.getByLabel('Grid').fill('2');
  if (kind === 'Jigsaw') await page.getByLabel('Pieces').first().fill('0');
  await page.getByLabel('Title').fill(`Step ${number}`);
  await page.getByLabel('Message for the finish').fill(`Clue ${number}`);
  await submit(page);
  if (kind === 'Wordless') {
    await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('zz');
    await expect(button(page, GIFT)).toHaveCount(0);
  }
  // The first is made before there is a hunt to go back to.
  if (number === 1 || kind === 'Wordless') await follow(page, 'Add to a treasure hunt');
  await expect(page.locator('.hunt-steps h2').last()).toContainText(`Step ${number}`);
}

/** Plays the five steps through `browser`, which has the methods of `withWebKit`'s. */
async function playHunt(browser) {
  const solvers = {
    async Sliding() {
      await browser.find(CELLS);
      const labels = await browser.evaluate(
        (cells) => [...document.querySelectorAll(cells)].map((cell) => cell.ariaLabel),
        CELLS,
      );
      const position = positionFromLabels(labels);
      for (const cell of cellsAlong(position, routeHome(position)))
        await browser.click(`${CELLS}:nth-of-type(${cell + 1})`);
    },
    async Jigsaw() {
      await browser.find('[role=application]');
      // As much of a Playwright page and mouse as `finishJigsaw` uses.
      const evaluate = (script) =>
        browser.evaluate(`() => (${script})(document.querySelector('[role=application]'))`);
      const path = [];
      const note = (point) => path.push(point);
      const pointer = {
        press: note,
        move: note,
        release: () => browser.drag(path[0], path.splice(0).at(-1)),
      };
      await finishJigsaw({ evaluate: browser.evaluate, getByRole: () => ({ evaluate }) }, pointer);
    },
    async Wordless() {
      await browser.find('.words-tile', 'C');
      await browser.type('cat\uE007');
    },
    async 'Word search'() {
      await browser.find('[data-cell]');
      const letters = await browser.evaluate(() =>
        [...document.querySelectorAll('[data-cell]')].map((cell) => cell.textContent),
      );
      const { cells } = runsIn(letters).find(({ text }) => text === 'OTTER');
      for (const cell of [cells[0], cells.at(-1)]) await browser.click(`[data-cell="${cell}"]`);
    },
    async Crossword() {
      await browser.find('.crossword-current');
      const clue = await browser.evaluate(() => document.querySelector('.crossword-current').textContent);
      const [first, second] = clue.includes('A tree') ? ['oak', 'elk'] : ['elk', 'oak'];
      await browser.type(first);
      await browser.click('.crossword-skip.next');
      await browser.find('.crossword-current', second === 'oak' ? 'A tree' : 'deer');
      await browser.type(second);
    },
  };
  await browser.click('button', 'Open it');
  for (const [index, kind] of STEPS.entries()) {
    if (index === 2) {
      await browser.fill('.hunt-answer input', 'E cureuil');
      await browser.click('button', 'Unlock');
    }
    await browser.find('.hunt-bar', `Step ${index + 1} of 5`);
    await solvers[kind]();
    await browser.find('h1', `Clue ${index + 1}`);
    await browser.click('button', 'Next');
  }
  await browser.find('h1', 'In the shed!');
}

function drivingFirefox(page) {
  const find = (selector, text = '') =>
    page.waitForFunction(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text)),
      {},
      selector,
      text,
    );
  return {
    find,
    evaluate: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
    click: async (selector, text) => (await find(selector, text)).click(),
    fill: async (selector, text) => (await find(selector)).type(text),
    type: (text) => page.keyboard.type(text.replace('\uE007', '\n')),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
  };
}

test('a hunt made on a phone is finished from its file in Firefox, and through Open a gift in WebKit', async ({
  page,
  library,
  site,
  save,
}) => {
  test.slow();
  const url = await site();
  await page.setViewportSize(PHONE);
  await visit(page, url);

  for (const number of [1, 2, 3, 5, 4]) {
    if (number > 1) await follow(page, 'Make a new puzzle');
    await makeStep(page, library, STEPS[number - 1], number);
  }
  await button(page, 'Move earlier').last().click();
  await page.getByLabel('Secret word').nth(2).fill('écureuil');
  await page.getByLabel('Message at the finish').fill('In the shed!');
  await expectAccessible(page);
  const file = await save(page, GIFT);

  const firefox = await launchFirefox(library);
  try {
    const [tab] = await firefox.pages();
    await tab.setViewport({ width: 390, height: 720 });
    await tab.goto(pathToFileURL(file).href);
    await playHunt(drivingFirefox(tab));
    expect(await tab.$eval('a::-p-text("Make your own")', ({ href }) => href)).toBe(`${url}#/make`);
  } finally {
    await firefox.close();
  }

  // As an iPhone's preview shows it.
  const preview = await page.context().browser().newPage({ javaScriptEnabled: false });
  await preview.goto(pathToFileURL(file).href);
  const link = await preview.getByRole('link', { name: 'Open a gift' }).getAttribute('href');
  await preview.close();
  await withWebKit(library, async (browser) => {
    await browser.open(link);
    await browser.fill('input[type=file]', file);
    await playHunt(browser);
  });
});
