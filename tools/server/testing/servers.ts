import { onTestFinished } from 'vitest';
import { parseAddress } from '../../store/postgres/address.ts';
import { startServer } from '../../testing/cli.ts';
import { createHomeApp } from '../home.ts';
import { LIMITS } from '../limits.ts';
import { ownerSecret } from '../site/owner-secret.ts';
import { createSiteApp } from '../site/site.ts';
import { postgresUrlOf } from './databases.ts';
import { linkFinder, ownerOf, visitor } from './visitor.ts';

/** `play`'s app on a free port, until the test ends. It is also a `visitor` of itself. */
export async function startHome(library, asked) {
  const { url, stop } = await run(await createHomeApp(library, asked));
  return { url, stop, ...visitor(url) };
}

/** `serve`'s app on a free port, until the test ends, with its owner and one guest. It uses the run's database. */
export async function startSite(library, limits = {}, options = {}) {
  const secret = await ownerSecret(library);
  const postgres = await postgresUrlOf(library);
  const app = await createSiteApp(library, secret, {
    database: postgres && parseAddress(postgres),
    // The test shares this process, and on a busy machine can hold it up for seconds.
    limits: { ...LIMITS, silentServerSeconds: 60, ...limits },
    ...options,
  });
  const { url, stop } = await run(app);
  const owner = visitor(url, { authorization: `Bearer ${secret}` });
  return { url, stop, secret, owner, guest: visitor(url), linkOf: linkFinder(owner) };
}

async function run(app) {
  const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`;
  const stop = () => app.close();
  onTestFinished(stop);
  return { url, stop };
}

/** The built `serve` in a process of its own, until the test ends. `database` is a PostgreSQL URL, or undefined. */
export async function spawnSite(library, database, port = 0) {
  const args = ['serve', '--host', '127.0.0.1', '--port', String(port)];
  const server = await startServer(args, { cwd: library, env: { PUZZLE_TOOLS_DATABASE: database } });
  onTestFinished(() => server.stop('SIGKILL'));
  const owner = ownerOf(server);
  return { ...server, owner, guest: visitor(server.url), linkOf: linkFinder(owner) };
}
