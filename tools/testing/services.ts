// Real services for tests and benchmarks, on loopback ports and in folders of their own.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPgBouncer, findPostgres } from '../dev/setup/services.js';
import { removeFolder } from '../system/files.ts';

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export interface Postgres {
  /** Of the database `postgres`, with a password. */
  url: string;
  /** With `tls`, the file of its self-signed certificate, which is for "localhost". */
  certificate: string;
  pid(): number;
  /** Ends it at once, as a crash would. */
  crash(): Promise<void>;
  restart(): Promise<void>;
  remove(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A new folder that an unprivileged service may write to, and the options that start one there. */
export function serviceFolder(): { cwd: string; uid?: number; gid?: number } {
  const cwd = mkdtempSync(join(tmpdir(), 'puzzle-tools-service-'));
  if (USER) chownSync(cwd, USER.uid, USER.gid);
  return { cwd, ...USER };
}

/** Resolves once the service has printed `ready`, and rejects with all that it printed if it ends first. */
export function untilPrinted(child: ChildProcess, ready: string): Promise<void> {
  let printed = '';
  return new Promise((resolve, reject) => {
    child.stderr?.on('data', (text) => {
      printed = `${printed}${text}`.slice(-10_000);
      if (printed.includes(ready)) resolve();
    });
    child.on('error', reject).on('close', () => reject(new Error(printed)));
  });
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit');
}

/** Only a benchmark needs it `durable`: what is written but not flushed outlasts any crash but the machine's. */
export async function startPostgres({ durable = false, tls = false } = {}): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs)
    throw new Error('No PostgreSQL was found. Install it, or name its program in POSTGRES_PATH.');
  const options = { ...serviceFolder(), env: { LC_ALL: 'C' } };
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(options.cwd, 'password'), password);
  const init =
    '--pgdata=data --username=puzzles --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-sync';
  await promisify(execFile)(join(programs, 'initdb'), init.split(' '), options);

  const certify =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt';
  if (tls) await promisify(execFile)('openssl', certify.split(' '), { ...options, env: process.env });

  const port = await freePort();
  const settings = {
    ssl: tls,
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    fsync: durable,
    max_connections: 500,
  };
  const args = ['-D', 'data', ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)];
  let server: ChildProcess;
  const restart = (): Promise<void> => {
    server = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    return untilPrinted(server, 'ready to accept connections');
  };
  const crash = (): Promise<void> => endProcess(server, 'SIGQUIT');
  await restart();
  return {
    url: `postgres://puzzles:${password}@127.0.0.1:${port}/postgres`,
    certificate: join(options.cwd, 'data/server.crt'),
    pid: () => server.pid as number,
    crash,
    restart,
    remove: () => crash().then(() => removeFolder(options.cwd)),
  };
}

/** A PgBouncer with its default settings. `url` leads through it to the same database as `direct`. */
export async function startPgBouncer(
  direct: string,
  mode: string,
): Promise<{ url: string; stop(): Promise<void> }> {
  const program = findPgBouncer();
  if (!program) throw new Error('No PgBouncer was found. Install it, or name its program in PGBOUNCER_PATH.');
  const [options, port, url] = [serviceFolder(), await freePort(), new URL(direct)];
  writeFileSync(join(options.cwd, 'users'), `"${url.username}" "${url.password}"`);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(options.cwd, 'pgbouncer.ini'), settings.join('\n'));
  const pooler = spawn(program, ['pgbouncer.ini'], { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  await untilPrinted(pooler, 'process up');
  url.port = String(port);
  return { url: url.href, stop: () => endProcess(pooler, 'SIGKILL').then(() => removeFolder(options.cwd)) };
}

export async function queryPostgres(url: string, sql: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}
