import type { Failure } from '../../../schema/api/responses.ts';
import type { EditAnswer, UploadReceipt, UploadStatus } from '../../../schema/api/uploads.ts';
import { puzzleUrl } from '../../../schema/api/urls.ts';
import type { Change, Making, Recipe } from '../backend.ts';
import { request, send } from './request.ts';

/** Most puzzles are made within a second, so polling starts fast and slows down. */
const POLL_MS = { first: 100, longest: 1000 };

export const uploads: Making = {
  terms: () => request('api/uploads'),
  preview: async (file) =>
    (await send('api/previews', { method: 'POST', query: { file: file.name }, body: file })).blob(),
  async submit(recipe, onSent): Promise<string> {
    const via = (url: string): Promise<Response> => postWithProgress(url, recipe.source, onSent);
    return (await request<UploadReceipt>('api/uploads', { query: queryOf(recipe), via })).ticket;
  },
  async follow(ticket, onProgress, stop): ReturnType<Making['follow']> {
    for (let delay = POLL_MS.first; !stop.aborted; delay = Math.min(delay * 1.3, POLL_MS.longest)) {
      const status = await fetchStatus(ticket);
      if (stop.aborted) break;
      if (status?.state === 'done' || status?.state === 'failed') return status;
      onProgress(status ?? { state: 'offline' });
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
    return undefined;
  },
};

export function saveChange(
  address: string,
  { source, changes }: Change,
  onSent: (share: number) => void,
): Promise<EditAnswer> {
  return request(`${puzzleUrl(address)}/edits`, {
    query: { changes: JSON.stringify(changes), ...(source && { file: source.name }) },
    via: (url) => postWithProgress(url, source, onSent),
  });
}

/** The query is flat: an option with parts, such as a board's columns and rows, is sent as those parts. */
function queryOf({ source, options, ...fields }: Recipe): Record<string, string> {
  const given = Object.entries({ ...fields, ...options, file: source?.name })
    .flatMap(([key, value]: [string, unknown]) =>
      value instanceof Object ? Object.entries(value) : [[key, value]],
    )
    .filter(([, value]) => value !== undefined && value !== '');
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}

/** Undefined while the server is away or busy, which the upload outlasts. */
async function fetchStatus(ticket: string): Promise<UploadStatus | undefined> {
  try {
    const response = await fetch(`api/uploads/${encodeURIComponent(ticket)}`);
    if (response.ok) return await response.json();
    if (response.status === 429 || response.status >= 500) return undefined;
    const { code, message, values }: Failure = await response.json();
    return { state: 'failed', code, message, values };
  } catch {
    return undefined;
  }
}

/** Stands in for `fetch`, which cannot tell how much of a body has left. `onProgress` gets a share from 0 to 1. */
function postWithProgress(
  url: string,
  body: Blob | undefined,
  onProgress: (share: number) => void,
): Promise<Response> {
  const post = new XMLHttpRequest();
  return new Promise((resolve, reject) => {
    post.upload.onprogress = ({ loaded, total }) => total > 0 && onProgress(loaded / total);
    post.onload = () => resolve(new Response(post.response, { status: post.status }));
    post.onerror = post.onabort = reject;
    post.open('POST', url);
    post.responseType = 'arraybuffer';
    post.send(body);
  });
}
