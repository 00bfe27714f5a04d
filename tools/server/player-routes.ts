// The built player and its data. They are sent from memory, at a fraction of the cost of opening a file each time.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance } from 'fastify';
import { contentType } from 'mime-types';
import { globSync } from 'tinyglobby';
import { packagePath } from '../package-path.ts';
import { sha256 } from '../system/sha256.ts';
import { CACHING, isKnown } from './http/guards.ts';

/** The endings of the copies that the build compresses, best first. */
const ENCODINGS: Record<string, string> = { br: '.br', gzip: '.gz' };

const FOLDERS = { '': 'dist/player', 'data/': 'dist/data' };

interface Loaded {
  bytes: Buffer;
  etag: string;
}

export function playerRoutes(app: FastifyInstance): void {
  const files = listFiles();
  const loaded = new Map<string, Loaded>();

  async function load(file: string): Promise<Loaded> {
    const bytes = await readFile(file);
    const content = { bytes, etag: `"${sha256(bytes).slice(0, 16)}"` };
    loaded.set(file, content);
    return content;
  }

  app.get<{ Params: { '*': string } }>('/*', async ({ params, headers }, reply) => {
    const path = params['*'];
    const plain = files.get(path);
    if (!plain) return reply.callNotFound();
    const offered = Object.keys(ENCODINGS).filter((name) => files.has(path + ENCODINGS[name]));
    const encoding = negotiate(headers['accept-encoding'] ?? '', offered);
    const file = encoding ? plain + ENCODINGS[encoding] : plain;
    const { bytes, etag } = loaded.get(file) ?? (await load(file));
    reply.headers({
      etag,
      'cache-control': path.startsWith('assets/') ? CACHING.forever : CACHING.public,
      vary: 'accept-encoding',
    });
    if (isKnown(etag, headers['if-none-match'])) return reply.code(304).send();
    if (encoding) reply.header('content-encoding', encoding);
    return reply.type(contentType(extname(path)) || 'application/octet-stream').send(bytes);
  });
}

/** By their addresses. No other path reaches the disk. */
function listFiles(): Map<string, string> {
  return new Map(
    Object.entries(FOLDERS).flatMap(([prefix, folder]) =>
      globSync('**', { cwd: packagePath(folder) }).map(
        (path) => [prefix + path, packagePath(`${folder}/${path}`)] as const,
      ),
    ),
  );
}
