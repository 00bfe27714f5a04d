import { type Browser, chromium } from '@playwright/test';
import { startServer } from '../../testing/cli.ts';
import { launchOptions } from '../setup/browser.js';

const COMMANDS = { play: ['play', '--no-open'], serve: ['serve', '--host', '127.0.0.1'] };

interface Server {
  url: string;
  /** Under `serve`, the header that makes a request the owner's. */
  authorization: string;
}

/** Runs the built `play` or `serve` on a library for as long as `work` takes. */
export async function withServer<T>(
  command: keyof typeof COMMANDS,
  library: string,
  work: (server: Server) => Promise<T>,
): Promise<T> {
  const { url, output, stop } = await startServer([...COMMANDS[command], '--port', '0'], { cwd: library });
  return work({ url, authorization: `Bearer ${output.stdout.match(/owner\/(\w+)/)?.[1]}` }).finally(stop);
}

export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  return work(browser).finally(() => browser.close());
}
