import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { catalogueOf } from '../../commands/export/testing/library.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider } from '../testing/puzzles.ts';
import { startHome } from '../testing/servers.ts';

test('play offers one puzzle as a gift and as a pack', async () => {
  const library = tempFolder();
  for (const name of ['猫', 'other']) await addSlider(library, name);
  const { url } = await startHome(library);
  const download = (address, file) => fetch(`${url}api/puzzles/${encodeURIComponent(address)}/${file}`);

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
