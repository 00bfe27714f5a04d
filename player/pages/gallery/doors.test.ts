import { expect, test } from 'vitest';
import { build } from '../../../tools/manifest/build.ts';
import { writeFiles } from '../../../tools/testing/files.ts';
import { openBrowser } from '../../testing/browser.ts';
import { createLibrary } from '../../testing/library.ts';
import { eventually, fill, texts, title } from '../../testing/play.ts';

const titles = (tab) => texts(tab, '.puzzle-card strong');

test("an exported calendar opens on its doors, in its order, and shows nothing of a closed one's", async () => {
  const library = createLibrary();
  writeFiles(library.folder, {
    'puzzles.yaml': `title: <b>Advent
defaults: { kind: words }
puzzles:
  - { name: z, title: First, opens: 2020-12-01 }
  - { name: pony, title: Surprise, opens: 2999-12-02 }
  - { name: a, title: Third }
`,
  });
  await build(library.folder);
  const [url, browser] = [await library.hostExport(), openBrowser()];
  const tab = await browser.open(url);
  await eventually(() => title(tab)).toBe('<b>Advent');
  await eventually(() => titles(tab)).toEqual(['First', 'Closed', 'Third']);
  expect(texts(tab, '.puzzle-card.closed')).toEqual(['2ClosedOpens on 2 December 2999']);
  await fill(tab, 'Search the puzzles', 'surprise');
  await eventually(() => titles(tab)).toEqual([]);

  const peek = await browser.open(`${url}#/play/pony`);
  expect(await peek.findAllByText(/This puzzle opens on 2 December 2999/)).not.toEqual([]);
});
