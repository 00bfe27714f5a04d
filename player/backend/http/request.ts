import type { Failure, Problem, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { imageUrl } from '../../../schema/api/urls.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { clearNotices, NETWORK, PlayerError, report, show } from '../../errors.ts';
import { onRefresh, reconnected, refreshLater } from '../../ui/refresh.ts';
import type { OpenedPuzzle } from '../backend.ts';

interface Options extends RequestInit {
  json?: object;
  query?: Record<string, string>;
  /** Takes the place of `fetch`. */
  via?(url: string, init: RequestInit): Promise<Response>;
}

/** Besides the server's own faults, these say that the same request may succeed later. */
const TEMPORARY_STATUSES = [408, 429];

/** After this long without an answer, the page says that it is waiting. */
const PATIENCE_MS = 5000;
const WAITING = 'server';

let isAway = false;
let overdue = 0;

function noteAway(): void {
  isAway = true;
  refreshLater();
}

function noteBack(): void {
  clearNotices(NETWORK);
  if (!isAway) return;
  isAway = false;
  reconnected();
}

// The page on screen may need nothing, and the notice must still go.
onRefresh(() => isAway && void ping().catch(() => {}));

export function ping(): Promise<unknown> {
  return showingWait(send(location.pathname, { method: 'HEAD', cache: 'no-store' }));
}

/** A frozen server takes the connection and says nothing, so no failure ever tells of it. */
async function showingWait<Answer>(answer: Promise<Answer>): Promise<Answer> {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    if (overdue++ === 0) show(new PlayerError(coded('serverSlow'), WAITING));
  }, PATIENCE_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (isOverdue && --overdue === 0) clearNotices(WAITING);
  }
}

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
    noteAway();
    throw new PlayerError(coded('serverAway'), NETWORK, { isTemporary: true });
  });
  // A proxy in front of the server fails in its own words.
  const failure: Failure | undefined = response.ok
    ? undefined
    : await response
        .json()
        .catch(() => ({ ...coded('serverError', { status: response.status }), location: NETWORK }));
  if (failure?.location === NETWORK) noteAway();
  else noteBack();
  if (!failure) return response;
  const { message, code = 'refused', values, location = path, logged } = failure;
  const isTemporary =
    response.status >= 500 || TEMPORARY_STATUSES.includes(response.status) || location === NETWORK;
  throw new PlayerError({ code, message, values }, location, { isTemporary, isLogged: logged });
}

/** As `send`, for an answer in JSON. */
export async function request<Answer>(path: string, options?: Options): Promise<Answer> {
  const sent = send(path, options);
  // Sending a file takes a while, and shows its own progress.
  return (await (options?.body ? sent : showingWait(sent))).json();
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
export async function fetchFile(path: string, json?: object): Promise<File> {
  const response = await send(path, { json });
  const name = response.headers.get('content-disposition')?.match(/filename\*=UTF-8''(.+)$/)?.[1];
  const content = await response.blob().catch(() => undefined);
  // An answer with no name is not ours: a network's sign-in page, say.
  if (!name || !content) {
    throw new PlayerError(coded('downloadCutOff'), path);
  }
  // Chromium shares a file only if its type is exactly one that it knows, with no charset.
  return new File([content], decodeURIComponent(name), { type: content.type.replace(/;.*/, '') });
}
