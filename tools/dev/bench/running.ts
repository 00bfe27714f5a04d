import { type Browser, chromium } from '@playwright/test';
import { startServer } from '../../testing/cli.ts';
import { launchOptions } from '../setup/browser.js';

const COMMANDS = { play: ['play', '--no-open'], serve: ['serve', '--host', '127.0.0.1'] };

interface Server extends Awaited<ReturnType<typeof startServer>> {
  /** Under `serve`, the header that makes a request the owner's. */
  authorization: string;
}

/** Starts the built `play` or `serve` on a library. */
export async function startOn(
  command: keyof typeof COMMANDS,
  library: string,
  env?: NodeJS.ProcessEnv,
): Promise<Server> {
  const server = await startServer([...COMMANDS[command], '--port', '0'], { cwd: library, env });
  return { ...server, authorization: `Bearer ${server.output.stdout.match(/owner\/(\w+)/)?.[1]}` };
}

/** Runs a server for as long as `work` takes. */
export async function withServer<T>(
  command: keyof typeof COMMANDS,
  library: string,
  work: (server: Server) => Promise<T>,
): Promise<T> {
  const server = await startOn(command, library);
  return work(server).finally(server.stop);
}

export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  return work(browser).finally(() => browser.close());
}
