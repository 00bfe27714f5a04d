import { Ajv } from 'ajv';
import requests from '../../../schema/api/room-requests.schema.json' with { type: 'json' };
import type { RoomRequests } from '../../../schema/generated/room-requests.js';

const ajv = new Ajv({ schemas: [requests], validateSchema: false });

/** Why a socket's message does not fit its schema, if it does not. */
export function faultIn(name: keyof RoomRequests, message: unknown): string | undefined {
  return ajv.validate(`${requests.$id}#/properties/${name}`, message)
    ? undefined
    : ajv.errorsText(ajv.errors, { dataVar: name });
}
