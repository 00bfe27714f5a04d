import { readdirSync, readFileSync } from 'node:fs';
import { startNginx } from '../../../testing/nginx.ts';
import { type Postgres, queryPostgres, startPostgres } from '../../../testing/services.ts';
import { inScratchFolder } from '../processes.ts';
import { addSample } from '../rooms/setup.ts';
import { startOn } from '../running.ts';

/** Linux counts CPU time in hundredths of a second. */
const MS_PER_TICK = 10;

/** Milliseconds of CPU so far, and the bytes that PostgreSQL has written to its log. */
export interface Usage {
  servers: number;
  postgres: number;
  nginx: number;
  logBytes: number;
}

export interface Site {
  url: string;
  authorization: string;
  servers: Awaited<ReturnType<typeof startOn>>[];
  postgres: Postgres | undefined;
  usage(): Promise<Usage>;
}

/** Runs a site behind nginx for as long as `work` takes: one server on SQLite, or several on PostgreSQL. */
export function withSite<T>(serverCount: number, work: (site: Site) => Promise<T>): Promise<T> {
  return inScratchFolder(async (library) => {
    addSample(library);
    const stops: (() => Promise<unknown>)[] = [];
    try {
      const postgres = serverCount > 1 ? await startPostgres({ durable: true }) : undefined;
      if (postgres) stops.push(postgres.remove);
      const servers: Site['servers'] = [];
      while (servers.length < serverCount) {
        const server = await startOn('serve', library, {
          PUZZLE_TOOLS_DATABASE: postgres?.url,
          PGAPPNAME: String(servers.length),
        });
        servers.push(server);
        stops.push(() => server.stop('SIGKILL'));
      }
      const nginx = await startNginx(servers.map(({ url }) => Number(new URL(url).port)));
      stops.push(nginx.stop);
      const usage = async (): Promise<Usage> => ({
        servers: servers.reduce((sum, { child }) => sum + cpuOf(child.pid as number), 0),
        postgres: postgres ? cpuOf(postgres.pid()) : 0,
        nginx: cpuOf(nginx.pid),
        logBytes: postgres ? await logBytesOf(postgres) : 0,
      });
      const authorization = servers[0]?.authorization ?? '';
      return await work({ url: nginx.url, authorization, servers, postgres, usage });
    } finally {
      for (const stop of stops.reverse()) await stop();
    }
  });
}

/** Of a process and its children, running or ended. */
function cpuOf(pid: number): number {
  let ticks = 0;
  for (const other of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const fields = statOf(other);
    if (Number(other) !== pid && fields[1] !== pid) continue;
    // utime, stime, cutime and cstime
    for (const count of fields.slice(11, 15)) ticks += count;
  }
  return ticks * MS_PER_TICK;
}

/** The fields after the program's name, or none if the process has just ended. */
function statOf(pid: string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

async function logBytesOf({ url }: Postgres): Promise<number> {
  const [row] = await queryPostgres(url, "select pg_current_wal_lsn() - '0/0' as bytes");
  return Number(row?.bytes);
}
