import { CodedError } from '../../../schema/errors.ts';
import { type Coded, coded } from '../../../schema/messages/coded.ts';

/** A refusal with a message written for the visitor. One that the player can meet has a code of its own. */
export class HttpError extends CodedError {
  readonly statusCode: number;
  /** The file at fault, when there is one. */
  readonly location: string | undefined;

  constructor(statusCode: number, reason: Coded | string, location?: string) {
    super(typeof reason === 'string' ? { code: 'refused', message: reason } : reason);
    this.statusCode = statusCode;
    this.location = location;
  }
}

export function tooLarge(limit: number): HttpError {
  return new HttpError(413, coded('requestTooLarge', { limit }));
}
