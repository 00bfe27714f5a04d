import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { InputError } from '../../../schema/errors.ts';
import { printable } from '../../../schema/messages/wording.ts';
import { chooseLibrary } from '../../commands/targets.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { trustProxies } from '../../server/http/visitors.ts';
import { listen } from '../../server/listen.ts';
import { ownerSecret } from '../../server/site/owner-secret.ts';
import { createSiteApp } from '../../server/site/site.ts';
import { parseAddress } from '../../store/postgres/address.ts';
import { databaseMarker } from '../../store/sqlite-store.ts';
import { StoreError } from '../../store/store.ts';
import { commandLine } from '../../system/command-line.ts';

const EVERY_ADDRESS = '0.0.0.0';
/** A server that shares its site finishes what it was asked before it stops, while the others take new requests. */
const DRAIN_SECONDS = 10;

export async function serve(
  target: string | undefined,
  options: { host?: string; port?: number; database?: string; trustProxy?: string[] },
): Promise<void> {
  const database = options.database ? parseAddress(options.database) : undefined;
  const trustProxy = trustProxies(options.trustProxy);
  const { library, file } = await chooseLibrary(target);
  if (file)
    throw new InputError(
      'notAFolder',
      `serve takes a folder, not a file. Try: ${commandLine('serve', library)}`,
    );
  const hadSqlite = existsSync(databaseMarker(library));
  const secret = await ownerSecret(library);
  const app = await createSiteApp(library, secret, { database, trustProxy }).catch((error: unknown) => {
    throw error instanceof StoreError ? new InputError('cannotServe', error.message) : error;
  });
  const { host = EVERY_ADDRESS } = options;
  const port = await listen(app, { host, port: options.port, drainSeconds: database && DRAIN_SECONDS });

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
  if (database) {
    console.error(`The site's data is in ${printable(database.label)}.`);
    if (hadSqlite)
      console.error(
        `This library's SQLite database is not used. If its links and scores are missing here, stop, and move them with copy-database.`,
      );
  } else if (!hadSqlite) {
    // A site that has lost its whole state folder looks just like a first run, and only its owner can tell which.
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

const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** The part of `serve`'s banner that a tablet can scan. There is none for an address that only this computer reaches. */
export function qrBanner(url: string, hasColours: boolean): string | undefined {
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname)) return undefined;
  // The blocks are the code's light parts, so a light terminal would show it reversed.
  const rows = renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => `  ${hasColours ? WHITE_ON_BLACK + row + PLAIN : row}`);
  return [`Scan this to open ${url}`, ...rows].join('\n');
}
