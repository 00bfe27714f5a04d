import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { coded } from '../../../schema/messages/coded.ts';
import { HttpError } from './http-error.ts';

const VISITOR_COOKIE = 'puzzle-visitor';
/** The longest that browsers keep a cookie: 400 days. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export interface Visitor {
  /** Stands for one browser. It is a hash of that browser's cookie, and so is safe to store. */
  id: string;
  isOwner: boolean;
}

/** 128 random bits, in characters that no chat app trims from a link. */
export function randomToken(): string {
  return randomBytes(16).toString('hex');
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
