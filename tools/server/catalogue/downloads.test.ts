import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { catalogueOf } from '../../commands/export/testing/library.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, addWords } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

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

test('a gift from a site leads back to it, and to its Make page while uploads are open', async () => {
  const library = tempFolder();
  addWords(library, 'space');
  const { url, guest, owner, linkOf } = await startSite(library);
  const gift = async () => (await guest.get(`api/puzzles/${await linkOf('space')}/gift.html`)).text;
  expect(await gift()).toContain(`<a href="${url}#/open">`);
  expect(catalogueOf(await gift()).makerUrl).toBe(url);
  await owner.put('api/site', { uploadsOpen: false });
  expect(catalogueOf(await gift()).makerUrl).toBeUndefined();
  expect((await (await startHome(library)).get('api/puzzles/space/gift.html')).text).not.toContain('#/open"');
});
