import type { Failure, Problem, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { imageUrl } from '../../../schema/api/urls.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';
import type { OpenedPuzzle } from '../backend.ts';

interface Options extends RequestInit {
  json?: object;
  query?: Record<string, string>;
  /** Takes the place of `fetch`. */
  via?(url: string, init: RequestInit): Promise<Response>;
}

/** Errors that the server has already logged. The player skips its own next report of each. */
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

/** Reports the loss of the server's database, which some answers carry. */
export function reportLoss<Answer extends { loss?: Problem }>(answer: Answer): Answer {
  if (answer.loss) {
    alreadyLogged.add(answer.loss.cause);
    report(new PlayerError(answer.loss.cause, answer.loss.location));
  }
  return answer;
}

export function toOpened(answer: PuzzleAnswer): OpenedPuzzle {
  return { ...answer, fromDisk: false, imageUrl: (path) => imageUrl(answer.address, path) };
}
