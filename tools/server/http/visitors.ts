import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { BlockList, isIP, isIPv6 } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { UsageError } from '../../../schema/errors.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { randomToken } from '../../system/random-token.ts';
import { HttpError } from './requests.ts';

const VISITOR_COOKIE = 'puzzle-visitor';
/** The longest that browsers keep a cookie: 400 days. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export interface Visitor {
  /** Stands for one browser. It is a hash of that browser's cookie, and so is safe to store. */
  id: string;
  isOwner: boolean;
}

/** Tells visitors apart without accounts. With no secret, as under `play`, everyone is the owner. */
export class Visitors {
  private readonly secret: string | undefined;
  /** Cookies ignore ports, so two sites on one machine need different names. */
  private readonly ownerCookie: string;

  constructor(secret: string | undefined) {
    this.secret = secret;
    this.ownerCookie = `puzzle-owner-${digest(`cookie ${secret}`).toString('hex', 0, 4)}`;
  }

  /** Gives the browser a cookie if it has none. */
  identify(request: FastifyRequest, reply: FastifyReply): Visitor {
    let token = request.cookies[VISITOR_COOKIE];
    if (!token) {
      token = randomToken();
      setCookie(reply, VISITOR_COOKIE, token);
    }
    return { id: digest(token).toString('hex', 0, 16), isOwner: this.isOwner(request) };
  }

  isOwner({ headers, cookies }: FastifyRequest): boolean {
    const bearer = headers.authorization?.match(/^Bearer (\w+)$/)?.[1];
    return this.accepts(bearer ?? cookies[this.ownerCookie] ?? '');
  }

  requireOwner(request: FastifyRequest): void {
    if (!this.isOwner(request)) throw new HttpError(403, coded('ownerOnly'));
  }

  signIn(secret: string, reply: FastifyReply): void {
    if (!this.accepts(secret)) throw new HttpError(403, coded('notOwnersLink'));
    setCookie(reply, this.ownerCookie, secret);
  }

  signOut(reply: FastifyReply): void {
    setCookie(reply, this.ownerCookie, '');
  }

  /** Keeps a value in the visitor's browser, signed so that it cannot be changed there. Undefined forgets it. */
  remember(reply: FastifyReply, topic: string, value: unknown): void {
    const text = value === undefined ? '' : Buffer.from(JSON.stringify(value)).toString('base64url');
    setCookie(reply, this.cookieFor(topic), text && `${text}.${this.sign(topic, text)}`);
  }

  recall<Value>({ cookies }: FastifyRequest, topic: string): Value | undefined {
    const [text = '', signature = ''] = cookies[this.cookieFor(topic)]?.split('.') ?? [];
    if (!timingSafeEqual(digest(signature), digest(this.sign(topic, text)))) return undefined;
    return JSON.parse(Buffer.from(text, 'base64url').toString());
  }

  private cookieFor(topic: string): string {
    return `puzzle-v1-${this.sign(topic, 'name').slice(0, 8)}`;
  }

  private sign(topic: string, text: string): string {
    return createHmac('sha256', this.secret ?? '')
      .update(`${text} ${topic}`)
      .digest('base64url');
  }

  private accepts(secret: string): boolean {
    return this.secret === undefined || timingSafeEqual(digest(secret), digest(this.secret));
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** An empty value removes the cookie. */
function setCookie(reply: FastifyReply, name: string, value: string): void {
  reply.setCookie(name, value, {
    path: '/',
    maxAge: value ? COOKIE_SECONDS : 0,
    httpOnly: true,
    sameSite: 'strict',
    secure: reply.request.protocol === 'https',
  });
}

const LOOPBACK = ['127.0.0.0/8', '::1'];

/** Whether what comes from this address is believed about a visitor's address and protocol. */
export type TrustProxy = (address: string) => boolean;

/** Trusts this machine, and the addresses and ranges given. */
export function trustProxies(ranges: readonly string[] = []): TrustProxy {
  const trusted = new BlockList();
  for (const range of [...LOOPBACK, ...ranges]) {
    const [, address = '', prefix] = range.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
    const bits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits)
      throw new UsageError(
        'badOption',
        `${JSON.stringify(range)} is not a proxy's address. Give one such as 10.0.0.5, or a range such as 10.0.0.0/24.`,
      );
    trusted.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  // Every request asks, and a check costs a twentieth of serving a small file.
  const verdicts = new LRUCache<string, boolean>({
    max: 1000,
    memoMethod: (address) => trusted.check(address, familyOf(address)),
  });
  return (address) => isIP(address) !== 0 && verdicts.memo(address);
}

/** As Fastify finds it for a request: the nearest address that is not a trusted proxy's. */
export function visitorAddress(peer: string, forwardedFor: string, isTrusted: TrustProxy): string {
  const hops = [...forwardedFor.split(/[\s,]+/).filter(Boolean), peer];
  return hops.findLast((address) => !isTrusted(address)) ?? hops[0] ?? peer;
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
