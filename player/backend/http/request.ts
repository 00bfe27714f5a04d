import type { Failure, Problem, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { imageUrl } from '../../../schema/api/urls.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { clearNotices, NETWORK, PlayerError, report } from '../../ui/errors.ts';
import type { OpenedPuzzle } from '../backend.ts';

interface Options extends RequestInit {
  json?: object;
  query?: Record<string, string>;
  /** Takes the place of `fetch`. */
  via?(url: string, init: RequestInit): Promise<Response>;
}

/** Besides the server's own faults, these say that the same request may succeed later. */
const TEMPORARY_STATUSES = [408, 429];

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
    throw new PlayerError(coded('serverAway'), NETWORK, { isTemporary: true });
  });
  // A proxy in front of the server fails in its own words.
  const failure: Failure | undefined = response.ok
    ? undefined
    : await response
        .json()
        .catch(() => ({ ...coded('serverError', { status: response.status }), location: NETWORK }));
  if (failure?.location !== NETWORK) clearNotices(NETWORK);
  if (!failure) return response;
  const { message, code = 'refused', values, location = path, logged } = failure;
  const isTemporary =
    response.status >= 500 || TEMPORARY_STATUSES.includes(response.status) || location === NETWORK;
  throw new PlayerError({ code, message, values }, location, { isTemporary, isLogged: logged });
}

/** As `send`, for an answer in JSON. */
export async function request<Answer>(path: string, options?: Options): Promise<Answer> {
  return (await send(path, options)).json();
}

/** Reports the loss of the server's database, which some answers carry. */
export function reportLoss<Answer extends { loss?: Problem }>(answer: Answer): Answer {
  if (answer.loss)
    report(
      new PlayerError({ code: 'databaseLost', message: answer.loss.cause }, answer.loss.location, {
        isLogged: true,
      }),
    );
  return answer;
}

export function toOpened(answer: PuzzleAnswer): OpenedPuzzle {
  return { ...answer, fromDisk: false, imageUrl: (path) => imageUrl(answer, path) };
}

/** The whole file, under the name that the server gives it. */
export async function fetchFile(path: string): Promise<File> {
  const response = await send(path);
  const name = response.headers.get('content-disposition')?.match(/filename\*=UTF-8''(.+)$/)?.[1];
  const content = await response.blob().catch(() => undefined);
  // An answer with no name is not ours: a network's sign-in page, say.
  if (!name || !content) {
    throw new PlayerError(coded('downloadCutOff'), path);
  }
  return new File([content], decodeURIComponent(name), { type: content.type });
}
