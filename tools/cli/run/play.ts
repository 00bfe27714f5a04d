import { printable } from '../../../schema/messages/wording.ts';
import { chooseLibrary } from '../../commands/targets.ts';
import { openPuzzleFile, PuzzleFileError } from '../../library/open.ts';
import { ErrorLog } from '../../server/error-log.ts';
import { createHomeApp } from '../../server/home.ts';
import { listen } from '../../server/listen.ts';

const LOOPBACK = '127.0.0.1';

export async function play(
  target: string | undefined,
  options: { port?: number; open: boolean },
): Promise<void> {
  const { library, file } = await chooseLibrary(target);
  if (file) await checkPlayable(library, file);
  const port = await listen(await createHomeApp(library, file), { host: LOOPBACK, port: options.port });
  const url = `http://${LOOPBACK}:${port}/`;
  console.log(`Play at ${url}`);
  console.error(`The library is ${printable(library)}. Press Ctrl+C to stop.`);
  if (options.open) await openBrowser(url);
}

async function checkPlayable(library: string, file: string): Promise<void> {
  try {
    await openPuzzleFile(file);
  } catch (error) {
    if (error instanceof PuzzleFileError)
      await new ErrorLog(library).append({ cause: error.message, location: error.location });
    throw error;
  }
}

/** A machine may have no browser. The address is printed, so that is no failure. */
async function openBrowser(url: string): Promise<void> {
  const advise = (): void => console.error('No browser opened by itself. Open the address above in one.');
  try {
    const opener = await (await import('open')).default(url);
    opener.once('error', advise).once('exit', (code) => code && advise());
  } catch {
    advise();
  }
}
