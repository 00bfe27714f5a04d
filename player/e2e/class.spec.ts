import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { runsIn } from '../../schema/lists/testing/find-words.ts';
import { workbook } from '../../schema/lists/testing/workbooks.ts';
import { linkFinder, ownerOf } from '../../tools/server/testing/visitor.ts';
import { writeFiles } from '../../tools/testing/files.ts';
import { writePicture } from '../testing/pictures.ts';
import { test } from './exports.ts';
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  setupDialog,
  showMoreWays,
  startGame,
  visit,
} from './fixtures.ts';
import { clickAlong, readBoard, routeHome } from './sliding.ts';

const RUNTIME = fileURLToPath(new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url));

/** A learning system around scorm-again, which checks every element and value. `kept` is what it has committed. */
const SYSTEM = `<!doctype html><title>Course</title><body style="margin: 0"><script src="scorm12.js"></script><script>
function begin(cmi) {
  window.API = new Scorm12API({ strict_errors: true, autocommit: false, logLevel: 5 });
  API.loadFromJSON({ cmi });
  window.faults = [];
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    const call = API[name].bind(API);
    API[name] = (...args) => {
      if (window.isDown && name === 'LMSCommit') return 'false';
      const answer = call(...args);
      if (API.LMSGetLastError() !== '0') faults.push(name + ' ' + args);
      if (name === 'LMSCommit') window.kept = JSON.parse(JSON.stringify(API.renderCMIToJSONObject().cmi));
      if (name === 'LMSFinish') window.isFinished = true;
      return answer;
    };
  }
}
</script>`;

function install(library, zip) {
  writeFiles(library, { 'course.html': SYSTEM, 'scorm12.js': readFileSync(RUNTIME) });
  mkdirSync(join(library, 'package'));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip))))
    writeFileSync(join(library, 'package', path), bytes);
}

/** Opens the package for a pupil, with what the system `kept` of their last visit, and returns its frame or pop-up. */
async function enter(page, host, name, { kept, inPopup } = {}) {
  await page.goto(`${host.url}course.html`);
  const core = { student_id: name.toLowerCase(), student_name: `Ito, ${name}`, credit: 'credit' };
  const earlier = kept && { lesson_status: kept.core.lesson_status, score: kept.core.score };
  await page.evaluate((cmi) => window.begin(cmi), {
    core: { ...core, ...earlier },
    suspend_data: kept?.suspend_data ?? '',
  });
  if (inPopup) {
    const opening = page.waitForEvent('popup');
    await page.evaluate(() => void open('package/index.html'));
    return opening;
  }
  await page.evaluate(() => {
    document.body.innerHTML =
      '<iframe src="package/index.html" style="display: block; width: 100vw; height: 100vh; border: 0"></iframe>';
  });
  return page.frameLocator('iframe');
}

const keptBy = (page) => page.evaluate(() => window.kept);
const gradeIn = (page) =>
  expect.poll(async () => {
    const { core } = (await keptBy(page)) ?? {};
    return `${core?.lesson_status} ${core?.score.raw}`;
  });
const solve = async (view) => clickAlong(view, routeHome(await readBoard(view)));
const choose = (view, title) => view.getByRole('button', { name: new RegExp(`^${title}`) }).click();

async function findWord(view, word) {
  const cells = view.locator('[data-cell]');
  await expect(cells.first()).toBeVisible();
  const run = runsIn(await cells.allTextContents()).find(({ text }) => text === word.toUpperCase());
  for (const cell of [run.cells[0], run.cells.at(-1)]) await cells.nth(cell).click();
}

async function buildCollection({ library, cli }, pictures, more = '') {
  for (const name of pictures) await writePicture(join(library, `${name}.png`), name);
  const entries = pictures.map((name) => `  - { source: ${name}.png, grid: 2, title: ${name} }\n`);
  writeFiles(library, {
    'sea.xlsx': workbook({ Sea: [['Word'], ['walrus'], ['plankton']] }),
    'puzzles.yaml': `title: Week 1\n${more}puzzles:\n${entries.join('')}  - { source: sea.xlsx, title: Sea }\n`,
  });
  await cli('build');
}

test('in a frame, grades arrive, follow a pupil to another device, and are nobody else’s', {
  tag: '@journey',
}, async ({ page, browser, library, cli, host }) => {
  await buildCollection({ library, cli }, ['Oak', 'Elm', 'Ash', 'Yew']);
  await cli('export', '--scorm', '--out', 'week.zip');
  install(library, join(library, 'week.zip'));
  let view = await enter(page, host, 'Ana');
  await expect(view.getByText('Ana Ito')).toBeVisible();
  await gradeIn(page).toBe('incomplete ');
  await choose(view, 'Oak');
  await solve(view);
  await gradeIn(page).toBe('incomplete 20');
  await button(view, 'All puzzles').click();
  await choose(view, 'Sea');
  await findWord(view, 'walrus');
  await gradeIn(page).toBe('incomplete 30');
  const kept = await keptBy(page);
  expect(kept.core).toMatchObject({
    exit: 'suspend',
    session_time: expect.stringMatching(/:(?!00:00)\d\d:\d\d/),
  });
  expect(await page.evaluate(() => window.faults)).toEqual([]);

  view = await enter(page, host, 'Ben');
  await expect(view.getByText('To do')).toHaveCount(5);
  await choose(view, 'Oak');
  await readBoard(view);
  await gradeIn(page).toBe('incomplete ');

  const other = await (await browser.newContext()).newPage();
  view = await enter(other, host, 'Ana', { kept });
  await expect(view.getByRole('button', { name: /^Oak/ })).toContainText('Finished: 100 of 100');
  for (const title of ['Elm', 'Ash', 'Yew']) {
    await choose(view, title);
    await solve(view);
    await button(view, 'All puzzles').click();
  }
  await choose(view, 'Sea');
  for (const word of ['walrus', 'plankton']) await findWord(view, word);
  await gradeIn(other).toBe('completed 100');
  expect(await other.evaluate(() => window.faults)).toEqual([]);
});

test('in a pop-up, a refused result is told and sent later, and a retry lowers nothing', async ({
  page,
  library,
  make,
  launch,
  host,
}) => {
  await make('garden', '--grid', '2');
  await visit(page, `${(await launch()).url}#/gallery`);
  await page.getByRole('button', { name: /^Share/ }).click();
  await showMoreWays(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: /SCORM/ }).click();
  install(library, await (await downloading).path());

  await page.goto(`${host.url}package/index.html`);
  await expect(page.getByText(/Nothing is recorded/)).toBeVisible();
  await solve(page);
  await expect(page.getByText('Score: 100 of 100')).toBeVisible();
  await expectAccessible(page);

  let popup = await enter(page, host, 'Ana', { inPopup: true });
  await readBoard(popup);
  await page.evaluate(() => Object.assign(window, { isDown: true }) && null);
  await solve(popup);
  await expect(popup.getByText(/Your result was not recorded/)).toBeVisible();
  await gradeIn(page).toBe('incomplete ');
  await button(popup, 'Play again').click();
  await readBoard(popup);
  await popup.close();

  popup = await enter(page, host, 'Ana', { inPopup: true });
  await gradeIn(page).toBe('completed 100');
  await button(popup, 'Hint').click();
  await solve(popup);
  await expect(popup.getByText(/This game earned 50 of 100/)).toBeVisible();
  await popup.evaluate(() => void setTimeout(close));
  await page.waitForFunction(() => window.isFinished);
  await gradeIn(page).toBe('completed 100');
  expect(await page.evaluate(() => window.faults)).toEqual([]);
});

test('a hunt keeps each pupil’s place in the learning system', async ({
  page,
  browser,
  library,
  cli,
  host,
}) => {
  await buildCollection({ library, cli }, ['Oak'], 'sequence: true\n');
  await cli('export', '--scorm', '--out', 'hunt.zip');
  install(library, join(library, 'hunt.zip'));
  let view = await enter(page, host, 'Ana');
  await view.locator('.gift-opening .primary').click();
  await solve(view);
  await expect.poll(async () => (await keptBy(page)).suspend_data).toMatch(/^1\.1\.\w{8}$/);

  const other = await (await browser.newContext()).newPage();
  view = await enter(other, host, 'Ana', { kept: await keptBy(page) });
  await view.locator('.gift-opening .primary').click();
  await findWord(view, 'walrus');
  await gradeIn(other).toBe('incomplete 75');

  view = await enter(page, host, 'Ben');
  await view.locator('.gift-opening .primary').click();
  await readBoard(view);
});

test('on a site, pupils give a name, and the teacher sees games that were left or sent late', async ({
  page,
  browser,
  library,
  cli,
  launch,
}) => {
  await buildCollection({ library, cli }, ['Oak']);
  const site = await launch('serve');
  const owner = ownerOf(site);
  const linkOf = linkFinder(owner);
  const count = () => expect.poll(async () => (await owner.get('api/games')).body.games.length);
  const pupil = await (await browser.newContext({ viewport: PHONE })).newPage();
  await visit(pupil, `${site.url}#/play/${await linkOf('Oak')}`);
  await expect(setupDialog(pupil)).toContainText('Your teacher');
  await button(pupil, 'Play').click();
  await expect(pupil.getByLabel('Your name')).toBeFocused();
  await startGame(pupil, { name: 'ana  LÓPEZ' });
  await button(pupil, 'Hint').click();
  await solve(pupil);
  await count().toBe(1);

  await pupil.goto(`${site.url}#/gift/${await linkOf('Sea')}`);
  await expect(pupil.getByText(/Your teacher/)).toBeVisible();
  await pupil.getByLabel('Your name').fill('Batman');
  await expectAccessible(pupil);
  await button(pupil, 'Open it').click();
  await pupil.route('**/games', (route) => route.abort());
  const failing = pupil.waitForEvent('requestfailed');
  await findWord(pupil, 'walrus');
  await failing;
  await pupil.unrouteAll();
  await pupil.reload();
  await count().toBe(2);

  await visit(page, site.output.stdout.match(/http\S+#\/site\/owner\/\w+/)[0]);
  await expect(page.getByRole('listitem').filter({ hasText: 'plankton' })).toContainText('1 of 1');
  const sent = [];
  page.on('request', (request) => sent.push(request.url() + request.postData()));
  const buffer = Buffer.from(
    workbook({
      Class: [
        ['First name', 'Last name'],
        ['Ana', 'López'],
        ['Cy', 'Young'],
      ],
    }),
  );
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'class.xlsx', mimeType: 'application/zip', buffer });
  await expect(page.getByRole('row', { name: /^Ana López/ })).toContainText('With help');
  await expect(page.getByRole('heading', { name: 'Not started (1)' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Name given' })).toContainText(/Batman.*Unfinished50%/);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await button(page, 'Delete the results of Batman').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('Not on the class list')).toBeHidden();
  expect(sent.join()).not.toContain('Young');
});
