import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradient, save } from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';
import { sabotage } from '../../testing/sabotage.ts';
import { addSlider } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

test.each(['play', 'serve'])(
  'under %s, a replacement that was killed is undone by whoever asks',
  async (command) => {
    const cwd = tempFolder();
    await addSlider(cwd, 'cat');
    await save(cwd, 'cat.png', await gradient().png().toBuffer());
    const site = command === 'serve' ? await startSite(cwd) : undefined;
    const guest = site?.guest ?? (await startHome(cwd));
    const address = (await site?.linkOf('cat', { listed: true })) ?? 'cat';
    const { body: before } = await guest.open(address);

    for (const ask of [
      async () => expect((await guest.open(address)).body).toEqual(before),
      async () =>
        expect((await guest.get(`api/puzzles/${address}/images/${before.puzzle.tiles[0]}`)).status).toBe(200),
      async () => expect((await guest.get('api/puzzles')).body.cards).toMatchObject([{ address }]),
    ]) {
      await runCli(['make', 'cat.png', '--grid', '3', '--force'], { cwd, env: sabotage('5 SIGKILL') });
      expect(existsSync(join(cwd, 'puzzles/cat.puz'))).toBe(false);
      await ask();
    }
  },
);
