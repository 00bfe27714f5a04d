import type { Failure } from '../../../schema/api/responses.ts';
import { PlayerError } from '../../errors/player-error.ts';

interface Options extends RequestInit {
  json?: object;
  query?: Record<string, string>;
  /** Takes the place of `fetch`. */
  via?(url: string, init: RequestInit): Promise<Response>;
}

/** Causes that the server has logged itself, each waiting for the report that would log it again. */
export const alreadyLogged = new Set<string>();

/** Asks the server. Rejects with a PlayerError that carries the server's reason. */
export async function send(
  path: string,
  { json, query, via = fetch, ...init }: Options = {},
): Promise<Response> {
  const body = json && {
    method: 'POST',
    body: JSON.stringify(json),
    headers: { 'content-type': 'application/json' },
  };
  const url = query ? `${path}?${new URLSearchParams(query)}` : path;
  const response = await via(url, { ...body, ...init }).catch(() => {
    throw new PlayerError(
      'The server does not answer. Check that it is running and you are online.',
      'network',
    );
  });
  if (response.ok) return response;
  // A proxy in front of the server fails in its own words.
  const failure: Failure = await response
    .json()
    .catch(() => ({ message: `The server answered with error ${response.status}.` }));
  if (failure.logged) alreadyLogged.add(failure.message);
  throw new PlayerError(failure.message, failure.location ?? path);
}

/** As `send`, for an answer in JSON. */
export async function request<Answer>(path: string, options?: Options): Promise<Answer> {
  return (await send(path, options)).json();
}
