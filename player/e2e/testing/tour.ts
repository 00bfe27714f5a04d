import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, skipSplash } from '../fixtures.ts';

/** What the tour itself writes, and so stays the same in every language. */
export const OWN_WORDS = ['garden', 'meadow', 'animals', 'Maria', 'otter', 'zebra', 'Hurra', 'nowhere'];

/** Makes the puzzles that `tour` visits. */
export async function makeTourPuzzles({ library, cli, make }) {
  await writeFile(join(library, 'animals.txt'), 'otter\nzebra\n');
  await Promise.all([
    make('garden', '--grid', '2', '--author', 'Maria', '--message', 'Hurra'),
    make('meadow', '--kind', 'jigsaw', '--pieces', '48'),
    cli('make', 'animals.txt', '--kind', 'words'),
  ]);
}

/**
 * Goes through the screens and dialogs of a site as its owner, and calls `look(name)` on each.
 * It needs a phone's screen, and finds its way by classes and icons, so that it works in any language.
 */
export async function tour(page, { url, ownerLink }, look) {
  const dialog = page.locator('dialog[open]').last();
  const press = (icon, within = page) => within.locator(`button:has(.icon-${icon}):visible`).first().click();
  async function choose(icon) {
    await press('menu');
    await press(icon, dialog);
  }
  const submit = () => dialog.locator('[type=submit]').first().click();
  const go = (route) => page.goto(`${url}#/${route}`);
  async function see(name, selector) {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  }
  async function seeDialog(name, selector) {
    await see(name, `dialog[open] ${selector}`);
    await dialog.locator('.dialog-close').click();
  }
  async function play(title) {
    await go('gallery');
    await page.locator('a.puzzle-card', { hasText: title }).click();
    await dialog.locator('[name=player], .setup ul').first().waitFor();
  }
  async function solveTwoByTwo() {
    // Going round in one direction passes every position.
    for (let turn = 0; (await page.locator('.slider-cells').count()) > 0; turn++) {
      await page.keyboard.press(`Arrow${['Right', 'Down', 'Left', 'Up'][turn % 4]}`);
    }
  }

  await page.goto(ownerLink);
  await skipSplash(page);
  await page.locator('.owner-parts a[href*=puzzles]').click();
  await see('owner', '.managed-puzzle');
  for (const box of await page.locator('.managed-puzzle [type=checkbox]').all()) {
    await box.check();
    await expect(page.locator('.busy-note')).toHaveCount(0);
  }
  await press('trash');
  await seeDialog('delete', '.danger');
  await go('gallery');
  await see('gallery', '.puzzle-card');

  await play('garden');
  await dialog.locator('[name=player]').fill('Maria');
  await see('slider-setup', '.slider-levels');
  await submit();
  await see('slider', '.slider-cells');
  await press('menu');
  await seeDialog('menu', '.game-menu');
  await choose('share');
  for (const summary of ['.share-more', '.share-embed', '.print-form'])
    await dialog.locator(`${summary} > summary`).click();
  await seeDialog('share', '.print-fields');
  await choose('folder');
  await seeDialog('load', '.puzzle-card');
  await solveTwoByTwo();
  await page.locator('.slider-review button').first().click();
  await see('slider-ending', '.standing');
  await press('link', page.locator('.slider-review'));
  await seeDialog('challenge', 'input');
  await press('rotate');
  await press('bulb');
  await see('slider-hint', '[data-hint]');
  await choose('shuffle');
  await dialog.locator('.slider-levels label').last().click();
  await submit();
  await see('speed', '.speed-times');
  await press('settings');
  await seeDialog('speed-options', '.speed-options');

  await play('animals');
  await see('words-setup', '.setup ul');
  await submit();
  await see('words', '.words-tile');
  await page.keyboard.type('zq\n');
  await see('words-refusal', '.words-note.refused');
  await page.keyboard.press('Escape');
  await see('words-paused', '.words-pause');
  await press('trophy', page.locator('.words-pause'));
  await see('words-ending', '.words-summary');

  await play('meadow');
  await see('jigsaw-setup', '.setup select');
  await submit();
  await see('jigsaw', '.tray-strip canvas');
  await press('tidy');
  await seeDialog('jigsaw-sort', '.jigsaw-ways');
  await choose('settings');
  await seeDialog('jigsaw-table', '.jigsaw-finishes');
  await press('tray');
  await seeDialog('jigsaw-trays', '.tray-list');
  await choose('users');
  await see('room-setup', 'dialog[open] select');
  await submit();
  await seeDialog('room-invite', '.room-players');
  await see('room', '.jigsaw-table');

  await go('gallery');
  await see('gallery-played', '.puzzle-best');
  const [garden] = await page
    .locator('a.puzzle-card', { hasText: 'garden' })
    .evaluateAll((links) => links.map(({ hash }) => hash.split('/').at(-1)));
  for (const [name, route, selector] of [
    ['leaderboards', `leaderboards/${garden}`, '.leaderboards li'],
    ['credits', `credits/${garden}`, '.credits dl'],
    ['edit', `edit/${garden}`, '.edit-other'],
    ['help', 'help', 'h3'],
    ['faq', 'site/faq', '.faq'],
    ['feedback', 'site/feedback', 'textarea'],
    ['log', 'log', '.icon-download'],
    ['no-page', 'nowhere', '.page.narrow a'],
    ['gift', `gift/${garden}?preview=`, '.gift-opening'],
  ]) {
    await go(route);
    await see(name, selector);
  }
  await page.locator('.gift-opening button').click();
  await see('gift-game', '.slider-cells');
  await solveTwoByTwo();
  await see('gift-ending', '.finale');

  await go('make');
  for (const [index, name] of ['make-slider', 'make-jigsaw'].entries()) {
    await page.locator('.kind-choices label').nth(index).click();
    await see(name, '.drop-zone');
  }
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'otter', mimeType: 'image/png', buffer: Buffer.from('%PDF-1.4') });
  await seeDialog('make-refusal', '.cause');
  await page.locator('.kind-choices label', { hasText: 'Wordless' }).click();
  await page.locator('.make-source textarea').fill('otter\nzebra\nzz');
  await see('make-words', '.list-table .faulty');
  await page.locator('.make-submit').click();
  await see('make-ready', '.make-warnings');
  await go('play/nowhere');
  await seeDialog('refusal', '.cause');
}

/** Runs in the page: the texts that are cut off, run out of their boxes or break in mid-word. */
export function findClippedText() {
  const faults = new Set();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (document.documentElement.scrollWidth > innerWidth) faults.add('The page scrolls sideways.');
  const isOutside = (rect, box) => rect.left < box.left - 1 || rect.right > box.right + 1;
  function boxesAround(element) {
    const boxes = [];
    // An open dialog lies above the boxes that hold it.
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      if (display !== 'inline' && display !== 'contents')
        boxes.push({ box, hidesBelow: /hidden|clip/.test(overflowY) });
      // A strip that is made to be swiped holds more than it shows.
      if (overflowX === 'auto' && overflowY !== 'auto') break;
    }
    return boxes;
  }
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const node = nodes.currentNode;
    const parent = node.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || parent.closest('.visually-hidden, svg, select, pre')) continue;
    const boxes = boxesAround(parent);
    // A box of one pixel holds text for screen readers alone.
    if (boxes.some(({ box, hidesBelow }) => hidesBelow && box.clientWidth <= 1)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()];
      const isCut = boxes.some(({ box, hidesBelow }) => {
        const edges = box.getBoundingClientRect();
        return rects.some(
          (rect) => isOutside(rect, edges) || (hidesBelow && rect.top + rect.height / 2 > edges.bottom),
        );
      });
      if (isCut) faults.add(`Cut off: ${node.data}`);
      else if (new Set(rects.map(({ top }) => top)).size > 1) faults.add(`Broken in mid-word: ${word}`);
    }
  }
  return [...faults];
}
