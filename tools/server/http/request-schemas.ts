import { Ajv, type ValidateFunction } from 'ajv';
import type { FastifyInstance, FastifyTypeProvider } from 'fastify';
import requests from '../../../schema/api/requests.schema.json' with { type: 'json' };
import type { Requests } from '../../../schema/generated/requests.js';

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
