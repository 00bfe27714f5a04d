import { randomBytes } from 'node:crypto';

/** 128 random bits, in characters that no chat app trims from a link. */
export function randomToken(): string {
  return randomBytes(16).toString('hex');
}
