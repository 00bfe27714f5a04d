import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import fastify from 'fastify';
import { build } from 'rolldown';
import type { Layout } from '../../../../schema/kinds/jigsaw/grid.ts';
import { packagePath } from '../../../package-path.ts';

export const HEADBREAKER = 'headbreaker@3.0.0';

/** Installs headbreaker in `folder`, which must not exist yet, and serves a jigsaw made with it. */
export async function serveHeadbreaker(
  folder: string,
  picture: string,
  { rows, columns }: Layout,
): Promise<{ url: string; stop(): Promise<void> }> {
  const site = join(folder, 'site');
  mkdirSync(site, { recursive: true });
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${HEADBREAKER}`, {
    cwd: folder,
    stdio: 'pipe',
  });
  copyFileSync(packagePath('tools/dev/bench/jigsaw/pages/headbreaker.js'), join(folder, 'page.js'));
  await build({
    input: join(folder, 'page.js'),
    output: { dir: site, format: 'iife', minify: true },
    logLevel: 'silent',
  });
  copyFileSync(picture, join(site, 'picture.jpg'));
  writeFileSync(
    join(site, 'index.html'),
    '<!doctype html><body style="margin:0"><div id="table"></div><script src="page.js"></script>',
  );

  const server = fastify({ forceCloseConnections: true }).register(fastifyStatic, { root: site });
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });
  return {
    url: `${origin}/?picture=picture.jpg&rows=${rows}&columns=${columns}`,
    stop: () => server.close(),
  };
}
