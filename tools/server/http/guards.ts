import type { IncomingHttpHeaders } from 'node:http';
import { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import helmet, { contentSecurityPolicy } from 'helmet';
import { coded } from '../../../schema/messages/coded.ts';
import { perMinute } from '../limits.ts';
import { HttpError } from './requests.ts';

const SELF = "'self'";
const NONE = "'none'";

/** Pictures opened from disk, and previews, are `blob:` and `data:` addresses. */
const CONTENT_POLICY = {
  'default-src': [NONE],
  'script-src': [SELF],
  'style-src': [SELF],
  'worker-src': [SELF],
  'font-src': [SELF],
  'img-src': [SELF, 'blob:', 'data:'],
  'connect-src': [SELF, 'blob:'],
  'base-uri': [NONE],
  'form-action': [NONE],
  'frame-ancestors': [NONE],
};

// Made once. Fastify's own plugin for helmet works the headers out again for every request.
const setSecurityHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
  referrerPolicy: { policy: 'same-origin' },
  // These need HTTPS, which is a proxy's business.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const { 'frame-ancestors': _, ...FRAMEABLE_POLICY } = CONTENT_POLICY;
const setFrameablePolicy = contentSecurityPolicy({ useDefaults: false, directives: FRAMEABLE_POLICY });

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** False for a request that a page of another origin made. Programs other than browsers name no origin. */
export function isSameOrigin(headers: IncomingHttpHeaders): boolean {
  // This holds behind a proxy that rewrites Host, but browsers send it only over HTTPS and to localhost.
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  const { origin, host, 'x-forwarded-host': forwarded } = headers;
  return origin === undefined || (URL.canParse(origin) && [host, forwarded].includes(new URL(origin).host));
}

/** Sends the security headers, and refuses requests from other origins. */
export function guard(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    const { headers } = request;
    const isLinkFollowed =
      headers['sec-fetch-mode'] === 'navigate' && !request.routeOptions.url?.startsWith('/api/');
    const isAllowed = isLinkFollowed || isSameOrigin(headers);
    reply.header('cache-control', CACHING.none).header('x-robots-tag', 'noindex');
    setSecurityHeaders(request.raw, reply.raw, () =>
      done(isAllowed ? undefined : new HttpError(403, coded('otherSite'))),
    );
  });
}

/** Lets any site show this answer in a frame. */
export function allowFraming({ request, raw }: FastifyReply): void {
  setFrameablePolicy(request.raw, raw, () => raw.removeHeader('x-frame-options'));
}

/** A web page could get around the browser's origin rules by pointing a name of its own at this machine. */
export function allowOnlyLoopback(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ headers }) => {
    if (!LOOPBACK_HOST.test(headers.host ?? ''))
      throw new HttpError(403, 'play answers only at 127.0.0.1 and localhost. To share, use serve.');
  });
}

/** Limits each network address. This also turns on the rates that single routes set for themselves. */
export async function limitRates(app: FastifyInstance, requestsPerMinute: number): Promise<void> {
  await app.register((await import('@fastify/rate-limit')).default, {
    ...perMinute(requestsPerMinute).rateLimit,
    // A proxy would show one visitor's count to all.
    addHeadersOnExceeding: {
      'x-ratelimit-limit': false,
      'x-ratelimit-remaining': false,
      'x-ratelimit-reset': false,
    },
    errorResponseBuilder: (_request, { max, ttl }) =>
      new HttpError(429, coded('tooOften', { limit: max, seconds: Math.ceil(ttl / 1000) })),
  });
}

/**
 * The values of `Cache-Control`. An answer is `none` unless its route chooses another. One that a shared cache
 * may keep must be the same for every visitor, so its route reads no cookie and sets none.
 */
export const CACHING = {
  none: 'no-store',
  /** The browser keeps it, and asks before each use whether it still holds. */
  private: 'private, no-cache',
  /** A proxy may hand it out for this long, even once its puzzle is unlisted or deleted. A browser asks each time. */
  public: 'public, max-age=0, s-maxage=30',
  /** For what visitors see change as they play. */
  publicBriefly: 'public, max-age=0, s-maxage=5',
  /** For a file whose name holds a hash of its content. */
  forever: 'public, max-age=31536000, immutable',
} as const;

/** Whether an `If-None-Match` names this tag. A proxy that compresses an answer marks its tag as weak. */
export function isKnown(etag: string, ifNoneMatch: string | undefined): boolean {
  return ifNoneMatch?.includes(etag) ?? false;
}

/**
 * Once rooms listen for upgrades, Node hands them every request that offers one, such as the `h2c` of Java's client.
 * It decides by a request's `upgrade`, so this class declines all but WebSockets, and the rest are answered as usual.
 * From Node 22.21, `shouldUpgradeCallback` does the same.
 */
export class WebSocketOnlyMessage extends IncomingMessage {
  /** Only declared, because the base constructor sets it before a field would exist. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}
