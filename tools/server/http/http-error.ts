import { type Coded, coded } from './refusals.ts';

/** A refusal with a message written for the visitor. One that the player can meet has a code. */
export class HttpError extends Error {
  readonly statusCode: number;
  /** The file at fault, when there is one. */
  readonly location: string | undefined;

  readonly refusal: Coded;

  constructor(statusCode: number, reason: Coded | string, location?: string) {
    const refusal = typeof reason === 'string' ? { message: reason } : reason;
    super(refusal.message);
    this.refusal = refusal;
    this.statusCode = statusCode;
    this.location = location;
  }
}

export function tooLarge(limit: number): HttpError {
  return new HttpError(413, coded('requestTooLarge', { limit }));
}
