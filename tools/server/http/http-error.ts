/** A refusal with a message written for the visitor. It is sent as `{ message, location }`. */
export class HttpError extends Error {
  readonly statusCode: number;
  /** The file at fault, when there is one. */
  readonly location: string | undefined;

  constructor(statusCode: number, message: string, location?: string) {
    super(message);
    this.statusCode = statusCode;
    this.location = location;
  }
}

export function tooLarge(limit: number): HttpError {
  return new HttpError(413, `That is too large to send: the limit is ${limit.toLocaleString('en')} bytes.`);
}
