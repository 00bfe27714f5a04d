import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { InputError } from '../../../schema/errors.ts';
import { printable } from '../../../schema/text/wording.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { chooseLibrary } from '../../server/choose-library.ts';
import { listen } from '../../server/listen.ts';
import { ownerSecret } from '../../server/site/owner-secret.ts';
import { createSiteApp } from '../../server/site/site.ts';
import { databaseMarker, StoreError } from '../../server/store/store.ts';
import { commandLine } from '../../system/command-line.ts';
import { qrBanner } from '../qr-code.ts';

const EVERY_ADDRESS = '0.0.0.0';

export async function serve(
  target: string | undefined,
  options: { host?: string; port?: number },
): Promise<void> {
  const { library, file } = await chooseLibrary(target);
  if (file) throw new InputError(`serve takes a folder, not a file. Try: ${commandLine('serve', library)}`);
  const isNew = !existsSync(databaseMarker(library));
  const secret = await ownerSecret(library);
  const app = await createSiteApp(library, secret).catch((error: unknown) => {
    throw error instanceof StoreError ? new InputError(error.message) : error;
  });
  const { host = EVERY_ADDRESS } = options;
  const port = await listen(app, host, options.port);

  const urls = namesOf(host).map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`);
  // At the address that others use, so that the links which the owner copies work for them too.
  const ownerLink = `${urls[1] ?? urls[0]}#/site/owner/${secret}`;
  const qrCode = qrBanner(urls[1] ?? (urls[0] as string), process.stderr.isTTY && process.stderr.hasColors());
  if (qrCode) console.error(qrCode);
  console.log(
    `The site is at:\n  ${urls.join('\n  ')}\nThe owner's link, to keep to yourself:\n  ${ownerLink}`,
  );
  console.error(
    `The library is ${printable(library)}. Its puzzles stay unlisted until you, or its puzzles.yaml, list them. Press Ctrl+C to stop.`,
  );
  // A site that has lost its whole state folder looks just like a first run, and only its owner can tell which.
  if (isNew) {
    console.error(
      `This is a new site. If you expected an earlier one, with its links and scores, stop and restore its ${STATE_FOLDER} folder from a backup.`,
    );
  }
}

/** What people type to reach a server that listens on `host`: on this machine first, then from others. */
function namesOf(host: string): string[] {
  if (host !== EVERY_ADDRESS && host !== '::') return [host];
  const others = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...others.map(({ address }) => address)];
}
