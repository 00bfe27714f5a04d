import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { exportZip } from '../../commands/export/pack.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, addWords } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

vi.mock('../../commands/export/pack.ts', { spy: true });
vi.mock('../../library/open.ts', { spy: true });

async function serving(command, library) {
  if (command === 'play') return { guest: await startHome(library), address: 'cat' };
  const { guest, linkOf } = await startSite(library);
  return { guest, address: await linkOf('cat', { listed: true }) };
}

describe.each(['play', 'serve'])('under %s', (command) => {
  test('a download that a replacement overtakes is built again', async () => {
    const library = tempFolder();
    await addSlider(library, 'cat', { age: 10 });
    const { guest, address } = await serving(command, library);
    vi.mocked(exportZip).mockImplementationOnce((puzzles) => {
      addWords(library, 'cat');
      return exportZip(puzzles);
    });
    const files = unzipSync((await guest.get(`api/puzzles/${address}/pack.zip`)).body);
    expect(String(Buffer.from(files['puzzles/cat.puz']))).toContain('kind: words');
  });

  test('a reading that a replacement overtakes is done again', async () => {
    const library = tempFolder();
    await addSlider(library, 'cat');
    const { guest, address } = await serving(command, library);
    const { body: before } = await guest.open(address);
    // A site reads a puzzle again only once its files have been touched.
    await addSlider(library, 'cat', { age: 10 });
    vi.mocked(openPuzzleFile).mockImplementationOnce(async (file) => {
      const failing = openPuzzleFile(`${file}.away`);
      await failing.catch(() => addSlider(library, 'cat', { looks: 'new' }));
      return failing;
    });
    const { status, body } = await guest.open(address);
    expect(status).toBe(200);
    expect(body.id).not.toBe(before.id);
  });
});
