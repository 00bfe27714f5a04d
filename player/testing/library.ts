import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startHome } from '../../tools/server/testing/servers.ts';
import { runCli } from '../../tools/testing/cli.ts';
import { tempFolder } from '../../tools/testing/folders.ts';
import { hostFolder } from '../../tools/testing/static-host.ts';
import { openBrowser } from './browser.ts';
import { writePicture } from './pictures.ts';

/** An empty library, in which `play` offers the samples. */
export function createLibrary() {
  const folder = tempFolder();

  async function cli(...args) {
    const { code, stderr } = await runCli(args, { cwd: folder });
    expect(code, stderr).toBe(0);
  }

  return {
    folder,
    /** `make('garden', '--grid', '3')` makes a puzzle from a picture that no other name shares. */
    async make(name, ...options) {
      await writePicture(join(folder, `${name}.png`), name);
      await cli('make', `${name}.png`, ...options);
    },
    /** Starts `play`'s server, and opens it at `hash` in a new browser. */
    async play(hash = '') {
      const { url } = await startHome(folder);
      const browser = openBrowser();
      return { url, browser, tab: await browser.open(url + hash) };
    },
    /** Exports a static site, whose player keeps everything in the browser, and returns its URL. */
    async hostExport() {
      await cli('export', '--out', 'site');
      const host = await hostFolder(folder);
      onTestFinished(host.stop);
      return `${host.url}site/`;
    },
  };
}

/** Every entry on a puzzle's leaderboards, as the server at `url` has them. */
export async function scoresOn(url, address) {
  const { leaderboards } = await (await fetch(`${url}api/puzzles/${address}/leaderboards`)).json();
  return leaderboards.flatMap(({ leaderboard }) => leaderboard);
}
