import { type Signal, signal } from '@preact/signals';
import type { Failure } from '../../schema/api/responses.ts';
import {
  describeTooLarge,
  type Order,
  type UploadReceipt,
  type UploadStatus,
  type UploadTerms,
} from '../../schema/api/uploads.ts';
import { backend } from '../backend/connect.ts';
import { request, send } from '../backend/http/request.ts';
import { PlayerError } from '../errors/player-error.ts';
import { postWithProgress } from './post-with-progress.ts';

export const LOCATION = 'Make a puzzle';

export const terms: Signal<UploadTerms | undefined> = signal();

export function isSite(): boolean {
  return backend.launch.features.includes('site');
}

export async function refreshTerms(): Promise<void> {
  terms.value = await request<UploadTerms>('api/uploads');
}

/**
 * Copies a chosen file into memory, since a phone may withdraw it before it is sent. One that is too large is
 * refused here: a browser shows the server's refusal only after sending all of it.
 */
export async function holdFile(file: File): Promise<File> {
  const maxBytes = terms.value?.maxBytes ?? Infinity;
  if (file.size > maxBytes) throw new PlayerError(describeTooLarge(file.name, maxBytes), LOCATION);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new PlayerError(
      `${file.name} cannot be read. Choose a file, rather than a folder or a link.`,
      LOCATION,
    );
  });
  return new File([bytes], file.name || 'picture');
}

export async function sendUpload(
  order: Order,
  body: Blob | undefined,
  onProgress: (share: number) => void,
): Promise<string> {
  const given = Object.entries(order).filter(([, value]) => value !== undefined && value !== '');
  const query = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  const via = (url: string): Promise<Response> => postWithProgress(url, body, onProgress);
  return (await request<UploadReceipt>('api/uploads', { query, via })).ticket;
}

export async function fetchPreview(file: File): Promise<Blob> {
  return (await send('api/previews', { method: 'POST', query: { file: file.name }, body: file })).blob();
}

/** Undefined while the server is away or busy, which the upload outlasts. */
export async function fetchStatus(ticket: string): Promise<UploadStatus | undefined> {
  try {
    const response = await fetch(`api/uploads/${encodeURIComponent(ticket)}`);
    if (response.ok) return await response.json();
    if (response.status === 429 || response.status >= 500) return undefined;
    const { message }: Failure = await response.json();
    return { state: 'failed', message };
  } catch {
    return undefined;
  }
}
