import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { catalogueOf, library } from '../../commands/export/testing/library.ts';
import { startServer } from '../../testing/cli.ts';

async function start(here, ...args) {
  const server = await startServer([...args, '--port', '0'], { cwd: here.folder });
  onTestFinished(() => server.stop());
  return (address, file) => fetch(`${server.url}api/puzzles/${encodeURIComponent(address)}/${file}`);
}

test('play offers one puzzle as a gift and as a pack', async () => {
  const here = library();
  await here.make('猫', '--grid', '2');
  await here.make('other', '--grid', '2');
  const download = await start(here, 'play', '--no-open');

  const gift = await download('猫', 'gift.html');
  expect(gift.headers.get('content-disposition')).toBe(
    `attachment; filename="puzzle.html"; filename*=UTF-8''%E7%8C%AB.html`,
  );
  expect(catalogueOf(await gift.text())).toMatchObject({ gift: true, puzzles: [{ address: '猫' }] });

  const pack = await download('other', 'pack.zip');
  expect(pack.headers.get('content-disposition')).toContain('filename="other.zip"');
  const paths = Object.keys(unzipSync(new Uint8Array(await pack.arrayBuffer())));
  expect(paths.filter((path) => path.endsWith('.puz'))).toEqual(['puzzles/other.puz']);

  expect((await download('missing', 'gift.html')).status).toBe(404);
});

test('serve does not give an unlisted puzzle away by its name', async () => {
  const here = library();
  await here.make('secret', '--grid', '2');
  const download = await start(here, 'serve', '--host', '127.0.0.1');
  for (const address of ['secret', 'secret.puz', 'puzzles/secret.puz']) {
    for (const file of ['gift.html', 'pack.zip']) expect((await download(address, file)).status).toBe(404);
  }
});
