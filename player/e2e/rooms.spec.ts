import { poseOf } from '../../schema/kinds/jigsaw/state.ts';
import { cableTo } from '../../tools/server/rooms/testing/cable.ts';
import { linkFinder, ownerOf } from '../../tools/server/testing/visitor.ts';
import {
  test as base,
  button,
  command,
  expect,
  expectAccessible,
  PHONE,
  reload,
  result,
  startGame,
  stat,
  visit,
} from './fixtures.ts';
import { fingers, jigsawTable, look, mouse, placePiece, tray } from './jigsaw.ts';

const test = base.extend({
  /** `serve`, with Ana in the first page playing a jigsaw of six pieces by herself. */
  site: async ({ page, make, launch }, use) => {
    await make('lake', '--kind', 'jigsaw', '--pieces', '6');
    const server = await launch('serve');
    const owner = ownerOf(server);
    const link = await linkFinder(owner)('lake');
    const cable = await cableTo(server.url);
    await visit(page, `${server.url}#/play/${link}`);
    await startGame(page, { name: 'Ana' });
    await use({ ...server, owner, link, cable });
    cable.close();
  },

  /** `newcomer(url, options)` opens a link in a browser profile of its own. */
  newcomer: async ({ browser }, use) => {
    const contexts = [];
    await use(async (url, options) => {
      contexts.push(await browser.newContext(options));
      const page = await contexts.at(-1).newPage();
      await visit(page, url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

const banner = (page) => page.locator('.notices');
const handsOf = (page) =>
  jigsawTable(page).evaluate(({ table }) =>
    table.multiplayer.remotePlayers.value.flatMap(({ name, hold }) => (hold ? [{ name, ...hold }] : [])),
  );

/** From the "Play together" dialog to the table. Returns the room's link. */
async function openRoom(page) {
  await button(page, 'Open a room').click();
  const link = await page.getByLabel('Room link').inputValue();
  await button(page, 'To the table').click();
  return link;
}

async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(jigsawTable(page)).toBeVisible();
}

/** Lifts a piece and carries it to its place, without letting go. */
async function carry(page, piece) {
  const { at, home } = await look(page);
  await mouse(page).press(at(piece));
  await mouse(page).move(home(piece));
}

test('two browsers finish one jigsaw, with a contested piece and a disconnect in mid-drag', async ({
  page: ana,
  site,
  newcomer,
}) => {
  await placePiece(ana, 0);
  await placePiece(ana, 1);
  await button(ana, 'Play together').click();
  const link = await openRoom(ana);
  const ben = await newcomer(link.replace(site.url, site.cable.url));
  await expect(ben.getByRole('dialog')).toContainText('Here now: Ana');
  await join(ben, '<b>Ben</b>');
  for (const page of [ana, ben]) {
    await expect(stat(page, 'Here')).toHaveText('2');
    await expect(stat(page, 'To join')).toHaveText('4');
  }

  await test.step("each sees the other's name and moving piece", async () => {
    await carry(ben, 2);
    const { hold } = await look(ben);
    await expect.poll(() => handsOf(ana)).toEqual([{ name: '<b>Ben</b>', ...hold }]);
    await expect(ana.locator('.jigsaw-pointer')).toHaveText('<b>Ben</b>');
    await mouse(ben).release();
    await expect(stat(ana, 'To join')).toHaveText('3');
  });

  await test.step('both grab one piece before either hears of the other', async () => {
    site.cable.cut();
    await carry(ben, 3);
    await carry(ana, 3);
    for (const page of [ana, ben]) expect((await look(page)).hold.pieces).toEqual([3]);
    site.cable.resume();
    await expect.poll(async () => (await look(ben)).hold).toBeUndefined();
    await mouse(ben).release();
    await mouse(ana).release();
    await expect(stat(ben, 'To join')).toHaveText('2');
  });
  await placePiece(ben, 4);
  await expect(stat(ana, 'To join')).toHaveText('1');

  await test.step("Ben's network dies while he carries the last piece", async () => {
    await carry(ben, 5);
    await expect.poll(() => handsOf(ana)).toMatchObject([{ pieces: [5] }]);
    site.cable.cut();
    await expect.poll(() => handsOf(ana)).toEqual([]);
    await placePiece(ana, 5);
    await expect(result(ana)).toBeVisible();
    await expect(result(ben)).toBeHidden();
    site.cable.drop();
  });

  for (const page of [ana, ben]) {
    await expect(result(page).getByRole('row', { name: /Ana/ })).toContainText('2 joined');
    await expect(result(page).getByRole('row', { name: /<b>Ben<\/b>/ })).toContainText('2 joined');
    await expect(result(page)).toContainText('1 more joined before the room opened');
  }
  await expect(stat(ben, 'Time')).toHaveText(await stat(ana, 'Time').innerText());
  await expectAccessible(ana);
});

test('a drop shows at once without the network, and is taken back if it never arrives', async ({
  page,
  site,
}) => {
  await button(page, 'Play together').click();
  const link = await openRoom(page);
  await visit(page, link.replace(site.url, site.cable.url));
  await join(page, 'Ana');
  await placePiece(page, 0);
  await placePiece(page, 1);
  await expect
    .poll(() => jigsawTable(page).evaluate(({ table }) => table.multiplayer.players.value[1].joins))
    .toBe(1);

  const before = await look(page);
  site.cable.cut();
  await placePiece(page, 2);
  expect((await look(page)).state.joins).toBe(2);
  await expect(banner(page)).toContainText(/Waiting for the network|Reconnecting/);
  site.cable.drop();
  await expect(stat(page, 'To join')).toHaveText('4');
  await expect(banner(page)).toContainText('those pieces have gone back');
  expect(poseOf((await look(page)).state, 2)).toEqual(poseOf(before.state, 2));
});

test('a room outlives a reload and a restart, and ends with its puzzle', async ({ page, site, launch }) => {
  await placePiece(page, 0);
  await button(page, 'Play together').click();
  await page.getByRole('radio', { name: /fresh scatter/ }).check();
  await page.getByRole('combobox', { name: 'Pieces' }).selectOption('12');
  await openRoom(page);
  await placePiece(page, 0);
  await placePiece(page, 1);
  await button(page, 'Invite').click();
  await expect(page.getByRole('row', { name: /Ana/ })).toContainText('1 joined');
  await reload(page);
  expect((await look(page)).state.joins).toBe(1);

  await site.stop();
  await expect(banner(page)).toContainText('Reconnecting');
  await launch('serve', '--port', new URL(site.url).port);
  await expect(banner(page)).toBeEmpty();
  await placePiece(page, 2);
  await button(page, 'Invite').click();
  await expect(page.getByRole('row', { name: /Ana \(you\)/ })).toContainText('2 joined');
  await button(page, 'To the table').click();

  await site.owner.delete(`api/puzzles/${site.link}`);
  await expect(banner(page)).toContainText('This puzzle has been deleted');
  await reload(page);
  await expect(page.getByRole('main')).toContainText('no such room');
});

test('Room and Back return to the room, also from a game of your own, until the player quits it', async ({
  page,
  site,
}) => {
  const link = (name) => page.getByRole('link', { name, exact: true });
  await button(page, 'Play together').click();
  const room = await openRoom(page);
  for (const comeBack of [() => page.goBack(), () => link('Room').click()]) {
    await link('Help').click();
    await expect(jigsawTable(page)).toBeHidden();
    await comeBack();
    await expect(stat(page, 'Here')).toHaveText('1');
    await expect(page).toHaveURL(room);
  }
  await reload(page);
  await expect(stat(page, 'Here')).toHaveText('1');

  await page.goto(`${site.url}#/play/${site.link}`);
  await expect(link('Game')).toHaveAttribute('href', `#/play/${site.link}`);
  await expect(button(page, 'Play together')).toBeVisible();
  await link('Room').click();
  await expect(stat(page, 'Here')).toHaveText('1');
  await button(page, 'Quit').click();
  await expect(link('Room')).toBeHidden();
});

test("a room's clock goes on from the time played alone, not from the last move", async ({
  page,
  site: _site,
}) => {
  await placePiece(page, 0);
  await page.clock.install();
  await page.clock.fastForward('10:00');
  await button(page, 'Play together').click();
  await openRoom(page);
  await expect(stat(page, 'Here')).toHaveText('1');
  await expect(stat(page, 'Time')).toHaveText(/^10:/);
});

test('a second tab under the same name takes the seat, and the first can take it back', async ({
  page,
  context,
  site: _site,
}) => {
  await button(page, 'Play together').click();
  const link = await openRoom(page);
  const tab = await context.newPage();
  await visit(tab, link);
  await join(tab, 'Ana');
  await expect(banner(page)).toContainText('another tab');
  await expect(stat(tab, 'Here')).toHaveText('1');
  await button(page, 'Join again').click();
  await expect(banner(tab)).toContainText('another tab');
  await expect(banner(page)).toBeEmpty();
});

test('a phone joins by touch, and every screen is accessible', async ({ page, site: _site, newcomer }) => {
  await placePiece(page, 0);

  await button(page, 'Play together').click();
  await expectAccessible(page);
  const phone = await newcomer(await openRoom(page), { viewport: PHONE, hasTouch: true });
  await expect(phone.getByRole('dialog')).toBeVisible();
  await expectAccessible(phone);
  await join(phone, 'Grandma');
  expect((await look(phone)).camera.scale).toBeGreaterThanOrEqual(0.039);
  await jigsawTable(phone).evaluate(({ table }) => table.trays.put([1, 2, 3, 4, 5], { tray: 0 }));
  await placePiece(phone, 1, await fingers(phone));
  await expect(stat(page, 'To join')).toHaveText('4');

  await test.step("a piece in the phone's tray is still Ana's to take", async () => {
    await placePiece(page, 5);
    await expect(tray(phone).getByRole('option')).toHaveCount(3);
    expect((await look(phone)).trays[0].toSorted()).toEqual([2, 3, 4]);
  });
  await expectAccessible(page);
  await command(phone, 'Share');
  await expect(phone.getByLabel('Room link')).toHaveValue(page.url());
  await expect(phone.locator('.qr-code path')).toBeVisible();
  await expectAccessible(phone);
  await phone.close();
  await expect(stat(page, 'Here')).toHaveText('1');
});

test('a jigsaw from disk explains why it has no room, and play offers none', async ({
  page,
  site: _site,
  cli,
  library,
  launch,
}) => {
  await cli('export', 'puzzles/lake.puz', '--out', 'lake.zip');
  await button(page, 'Load').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose files' }).click(),
  ]);
  await chooser.setFiles(`${library}/lake.zip`);
  await expect(page).toHaveURL(/disk/);
  await button(page, 'Play together').click();
  await expect(page.getByRole('dialog')).toContainText('the site does not have it');

  await visit(page, (await launch()).url);
  await startGame(page);
  await look(page);
  await expect(button(page, 'Play together')).toBeHidden();
});
