import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { EMBED_PATH, imageUrl } from '../../../schema/api/urls.ts';
import { fillPage } from '../../../schema/pack/html.ts';
import { BLANK_PREVIEW, FORWARDING_SCRIPT, linkPage, previewOf } from '../../../schema/pack/link-page.ts';
import { packagePath } from '../../package-path.ts';
import type { Context } from '../context.ts';
import { allowFraming, CACHING } from '../http/guards.ts';

const HTML = 'text/html; charset=utf-8';

/** The player, marked so that it shows a board and never another page, whatever its address says. */
export function embedRoute(app: FastifyInstance): void {
  app.get(`/${EMBED_PATH}`, async (_request, reply) => {
    const player = await readFile(packagePath('dist/player/index.html'), 'utf8');
    const head = ['<meta id="embed-only" name="robots" content="noindex" />'];
    allowFraming(reply);
    reply.header('cache-control', CACHING.public);
    return reply.type(HTML).send(fillPage(player, { title: 'Puzzle', head, body: [] }));
  });
}

/**
 * A puzzle's link with its preview. Without the whole link, or before the puzzle's day, the page says nothing.
 * No proxy may keep it, since it repeats the host that the request names.
 */
export function linkPageRoute(app: FastifyInstance, { catalogue }: Context): void {
  const hash = createHash('sha256').update(FORWARDING_SCRIPT).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; base-uri 'none'; frame-ancestors 'none'`;

  app.get<{ Params: { name: string } }>('/p/:name', async ({ params, protocol, host }, reply) => {
    const address = params.name.replace(/\.html$/, '');
    // The player, to which the page leads, says what is wrong.
    const found = await catalogue.find(address).catch(() => undefined);
    const preview = found
      ? previewOf(found.puzzle, (path) => `${protocol}://${host}/${imageUrl(found, path)}`)
      : BLANK_PREVIEW;
    return reply.type(HTML).header('content-security-policy', policy).send(linkPage(address, preview));
  });
}
