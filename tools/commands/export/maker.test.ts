import { expect, test } from 'vitest';
import { exportPuzzles, UsageError } from '../../index.ts';
import { snapshot } from '../../testing/files.ts';
import { catalogueOf, library } from './testing/library.ts';

test('--maker writes a site from an empty library, with all that it needs in its offline copy', async () => {
  const here = library();
  const { stdout } = await here.cli('export', '--maker', '--out', 'site');
  expect(stdout).toMatch(/^Exported the puzzle maker and 0 puzzles to site/);

  const files = snapshot(here.path('site'));
  const { puzzles, maker } = catalogueOf(files['index.html']);
  expect(puzzles).toEqual([]);
  expect(Object.keys(maker)).toHaveLength(4);
  for (const url of Object.values(maker)) {
    expect(files).toHaveProperty([url]);
    expect(files[files['index.html'].match(/assets\/offline-\w+\.json/)[0]]).toContain(url);
  }
  for (const text of ['libheif', 'GNU LESSER GENERAL PUBLIC LICENSE', 'fflate', 'csv-parse']) {
    expect(files['CREDITS.txt']).toContain(text);
  }
  const scripts = Object.keys(files).filter((file) => file.endsWith('.js'));
  expect(scripts.filter((file) => /api\/\w+|socket\.io/.test(files[file]))).toEqual([]);
});

test('exporting again without the maker leaves none of it', async () => {
  const here = library();
  await here.make('cat', '--grid', '2');
  expect(await exportPuzzles([], { out: here.path('site'), maker: true })).toMatchObject({ count: 0 });
  await exportPuzzles([here.path('puzzles')], { out: here.path('site') });

  // All pages share one style sheet.
  const files = Object.entries(snapshot(here.path('site'))).filter(([file]) => !file.endsWith('.css'));
  expect(
    files
      .filter(([, text]) => /HeifDecoder|make-submit|images of made puzzles/.test(text))
      .map(([file]) => file),
  ).toEqual([]);
});

test.each(['gift.html', 'pack.zip'])('the maker does not fit in %s', async (name) => {
  const exporting = exportPuzzles([], { out: library().path(name), maker: true });
  await expect(exporting).rejects.toThrow(UsageError);
  await expect(exporting).rejects.toThrow('--out must be a folder');
});
