import type { IncomingMessage } from 'node:http';
import { Ajv, type ValidateFunction } from 'ajv';
import type { FastifyInstance, FastifyTypeProvider } from 'fastify';
import requests from '../../../schema/api/requests.schema.json' with { type: 'json' };
import { CodedError } from '../../../schema/errors.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { type Coded, coded } from '../../../schema/messages/coded.ts';
import type { PuzzleFileError } from '../../library/open.ts';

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

export function refusalFor({ message, location }: PuzzleFileError): HttpError {
  return new HttpError(422, message, location);
}

export function tooLarge(limit: number): HttpError {
  return new HttpError(413, coded('requestTooLarge', { limit }));
}

/** `Value` is for the compiler only: it gives a route's handler the types of what its schemas check. */
type SchemaRef<Value> = { $ref: string; value?: Value };

declare module 'fastify' {
  interface FastifyTypeProviderDefault extends FastifyTypeProvider {
    readonly validator: this['schema'] extends SchemaRef<infer Value> ? Value : unknown;
  }
}

/** One of the schemas in `requests.schema.json`, for a route's `schema` option. */
export function schemaOf<Name extends keyof Requests>(name: Name): SchemaRef<Requests[Name]> {
  return { $ref: `${requests.$id}#/properties/${name}` };
}

/**
 * Fastify's own validator drops unknown keys and converts types even in a JSON body. Ours refuses both,
 * and compiles each schema on first use so that the server starts sooner.
 */
export function validateStrictly(app: FastifyInstance): void {
  const options = { schemas: [requests], useDefaults: true, discriminator: true, validateSchema: false };
  const forJson = new Ajv(options);
  const forText = new Ajv({ ...options, coerceTypes: true });
  app.setValidatorCompiler(({ schema, httpPart }) => {
    let validate: ValidateFunction | undefined;
    return (data) => {
      validate ??= (httpPart === 'body' ? forJson : forText).compile(schema);
      return validate(data) || { error: validate.errors ?? [] };
    };
  });
}

/** A sender that is silent for this long is cut off, and so gives up whatever place it holds. */
const SILENCE_MS = 60_000;

/** Hands a request's body to `take` piece by piece, and returns its length. `take` may throw to refuse the rest. */
export async function readBody(
  request: IncomingMessage,
  take: (chunk: Buffer, bytesSoFar: number) => void | Promise<void>,
): Promise<number> {
  const { socket } = request;
  const { timeout = 0 } = socket;
  socket.setTimeout(SILENCE_MS);
  let bytes = 0;
  try {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      await take(chunk, bytes);
    }
    return bytes;
  } catch (error) {
    throw request.errored ? new HttpError(400, coded('uploadCutOff')) : error;
  } finally {
    socket.setTimeout(timeout);
    request.resume();
  }
}

/** Control characters, and those that turn the text around them backwards. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** A visitor's text as it is stored: line breaks are `\n`, and nothing else in it can steer a display. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').replace(UNPRINTABLE, '').trim();
}

export function personName(text: string): string {
  return plainText(text).replace(/\s+/g, ' ') || 'Anonymous';
}
