// The pages that say whose site this is: the player's own, the embedded board, and those that preview a link.

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { TODAY } from '../../../schema/api/calendar.ts';
import { LOGO_PATH } from '../../../schema/api/urls.ts';
import { ICON_SIDES, iconPath, type Logo } from '../../../schema/pack/contents.ts';
import { fillPage } from '../../../schema/pack/html.ts';
import {
  blankPreview,
  FORWARDING_SCRIPT,
  headTags,
  type LinkPreview,
  linkPage,
  previewOf,
  previewPictureOf,
  sitePreview,
} from '../../../schema/pack/link-page.ts';
import { EMBED_PATH } from '../../../schema/pack/site-files.ts';
import { packagePath } from '../../package-path.ts';
import { stampOf } from '../../system/files.ts';
import { sha256 } from '../../system/sha256.ts';
import { placeOf } from '../catalogue/calendar.ts';
import type { Catalogue, Catalogued } from '../catalogue/catalogue.ts';
import type { Context } from '../context.ts';
import { allowFraming, CACHING, isKnown } from '../http/guards.ts';

const HTML = 'text/html; charset=utf-8';
const ICON_PATH = iconPath(ICON_SIDES[0]);
const PREVIEW_PATH = 'preview.jpg';
const KEPT_PREVIEWS = 100;

/** sharp takes a while to load, and most visits need none of this. */
const loadBranding = (): Promise<typeof import('../../picture/branding.ts')> =>
  import('../../picture/branding.ts');

export function pageRoutes(app: FastifyInstance, { catalogue, library }: Context): void {
  let player: string | undefined;
  let drawn: { key: string; logo: Promise<Logo | undefined>; preview?: Promise<Uint8Array> };

  async function readPlayer(): Promise<string> {
    player ??= await readFile(packagePath('dist/player/index.html'), 'utf8');
    return player;
  }

  /** Drawn again when the theme or its logo's file changes. */
  async function currentLook(): Promise<typeof drawn> {
    const { theme } = (await catalogue.collection()).about;
    const key = JSON.stringify([theme, theme?.logo && stampOf(join(library, theme.logo))]);
    if (drawn?.key !== key) {
      const logo = loadBranding().then(({ readLogo }) => readLogo(library, theme));
      // The site does without a logo that has gone since the last build. `validate` names the cause.
      drawn = { key, logo: logo.catch(() => undefined) };
    }
    return drawn;
  }

  async function pictureOf(logo: Logo | undefined): Promise<Uint8Array> {
    return logo?.picture ?? readFile(packagePath(`dist/export/${iconPath(ICON_SIDES[1])}`));
  }

  // A proxy may keep this page, so it takes its address from the manifest and never from the request.
  app.get('/', async (_request, reply) => {
    const { title, url, searchable, theme } = (await catalogue.collection()).about;
    const preview = await sitePreview(title ?? 'Puzzle Tools', url && url + PREVIEW_PATH);
    const head = headTags({ ...preview, url }, searchable);
    if (searchable) reply.removeHeader('x-robots-tag');
    const page = fillPage(await readPlayer(), {
      title: preview.title,
      icon: theme && ICON_PATH,
      head,
      body: [],
    });
    return sendPublic(reply, HTML, page);
  });

  // The player, marked so that it shows a board and never another page, whatever its address says.
  app.get(`/${EMBED_PATH}`, async (_request, reply) => {
    const head = ['<meta id="embed-only" name="robots" content="noindex" />'];
    allowFraming(reply);
    return sendPublic(reply, HTML, fillPage(await readPlayer(), { title: 'Puzzle', head, body: [] }));
  });

  app.get(`/${LOGO_PATH}`, async (_request, reply) =>
    sendPublic(reply, 'image/png', await pictureOf(await (await currentLook()).logo)),
  );

  app.get(`/${ICON_PATH}`, async (_request, reply) => {
    const logo = await (await currentLook()).logo;
    return sendPublic(reply, 'image/png', logo?.icons[ICON_SIDES[0]] ?? (await pictureOf(undefined)));
  });

  app.get(`/${PREVIEW_PATH}`, async (_request, reply) => {
    const look = await currentLook();
    look.preview ??= look.logo.then(async (logo) =>
      (await loadBranding()).paintPreview(await pictureOf(logo), 'logo'),
    );
    return sendPublic(reply, 'image/jpeg', await look.preview);
  });
}

function sendPublic(reply: FastifyReply, type: string, content: string | Uint8Array): FastifyReply {
  const etag = `"${sha256(content).slice(0, 16)}"`;
  reply.headers({ etag, 'cache-control': CACHING.public });
  return isKnown(etag, reply.request.headers['if-none-match'])
    ? reply.code(304).send()
    : reply.type(type).send(content);
}

/**
 * A puzzle's link with its preview. Without the whole link, before the puzzle's day, and in a hunt, the page says nothing.
 * No proxy may keep it, since it may repeat the host that the request names.
 */
export function linkPageRoutes(app: FastifyInstance, { catalogue }: Context): void {
  const hash = createHash('sha256').update(FORWARDING_SCRIPT).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; base-uri 'none'; frame-ancestors 'none'`;
  const painted = new LRUCache<string, Uint8Array, string>({
    max: KEPT_PREVIEWS,
    fetchMethod: async (_key, _stale, { context: file }) =>
      (await loadBranding()).paintPreview(await readFile(file), 'picture'),
  });

  async function previewFor(address: string, { protocol, host }: FastifyRequest): Promise<LinkPreview> {
    const { title, url = `${protocol}://${host}/` } = (await catalogue.collection()).about;
    const found = await findShown(catalogue, address);
    const own = `${url}p/${encodeURIComponent(address)}`;
    const preview = found
      ? previewOf(found.puzzle, async () =>
          previewPictureOf(found.puzzle) ? `${own}.jpg` : url + PREVIEW_PATH,
        )
      : address === TODAY && title
        ? sitePreview(title, url + PREVIEW_PATH)
        : blankPreview();
    return { ...(await preview), url: `${own}.html` };
  }

  app.get<{ Params: { name: string } }>('/p/:name', async (request, reply) => {
    const { name } = request.params;
    const address = name.replace(/\.(html|jpg)$/, '');
    if (!name.endsWith('.jpg')) {
      const page = linkPage(address, await previewFor(address, request));
      return reply.type(HTML).header('content-security-policy', policy).send(page);
    }
    const found = await findShown(catalogue, address);
    const path = found && previewPictureOf(found.puzzle);
    if (!found || !path) return reply.callNotFound();
    const context = join(found.library, path);
    return reply
      .type('image/jpeg')
      .send(await painted.fetch(`${found.id} ${found.modified} ${context}`, { context }));
  });
}

/** The player, to which a link's page leads, says what is wrong with any other address. */
async function findShown(catalogue: Catalogue, address: string): Promise<Catalogued | undefined> {
  const found = await catalogue.find(address, { lately: true }).catch(() => undefined);
  const place = found && (await placeOf(catalogue, found));
  return place?.about.sequence ? undefined : found;
}
