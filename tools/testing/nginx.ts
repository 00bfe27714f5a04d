import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNginx } from '../dev/setup/services.js';
import { packagePath } from '../package-path.ts';
import { removeFolder } from '../system/files.ts';
import { endProcess, freePort, serviceFolder, untilPrinted } from './services.ts';

/** The manual's own configuration, with only its addresses and its folder changed. */
function siteConfig(port: number, servers: number[]): string {
  const manual = readFileSync(packagePath('docs/internals/scaling.md'), 'utf8');
  const upstreams = servers.map((server) => `server 127.0.0.1:${server}$1\n`).join('');
  const changes: [RegExp, string][] = [
    [/(?: *server 10\.0\.0\.\d+:5001(.*)\n)+/g, upstreams],
    [/listen 80;/, `listen 127.0.0.1:${port};`],
    [/\/var\/cache\/nginx-puzzles/, 'cache'],
  ];
  return changes.reduce(
    (config, [pattern, replacement]) => {
      if (!pattern.test(config))
        throw new Error(`The nginx configuration in docs/internals/scaling.md has no ${pattern}.`);
      return config.replace(pattern, replacement);
    },
    manual.match(/```nginx\n(.*?)```/s)?.[1] ?? '',
  );
}

/** A real nginx in front of the servers on these loopback ports. */
export async function startNginx(
  servers: number[],
): Promise<{ url: string; pid: number; stop(): Promise<void> }> {
  const program = findNginx();
  if (!program) throw new Error('No nginx was found. Install it, or name its program in NGINX_PATH.');
  const [options, port] = [serviceFolder(), await freePort()];
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(options.cwd, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice;
    events { worker_connections 4096; }
    http { access_log off; ${folders.join(' ')}\n${siteConfig(port, servers)} }`,
  );
  const args = ['-p', options.cwd, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  await untilPrinted(nginx, 'start worker process');
  return {
    url: `http://127.0.0.1:${port}/`,
    pid: nginx.pid as number,
    stop: () => endProcess(nginx, 'SIGTERM').then(() => removeFolder(options.cwd)),
  };
}
