import type { OrderQuery } from '../generated/upload-requests.js';
import type { Kind } from '../puz/puzzle.ts';

export type Order = OrderQuery & { kind: Kind };

/** What a page should know before someone fills in the form. */
export interface UploadTerms {
  maxBytes: number;
  /** Why an upload would be refused just now. */
  refusal?: string;
}

export interface UploadReceipt {
  /** Follows the upload. Keep it as private as the puzzle's link, which it reveals. */
  ticket: string;
}

export type UploadOutcome =
  | { state: 'done'; address: string; listed: boolean; warnings: string[] }
  | { state: 'failed'; message: string };

/** The first in line has place 1. */
export type UploadStatus = { state: 'waiting'; place: number } | { state: 'making' } | UploadOutcome;

export function describeTooLarge(label: string, maxBytes: number): string {
  return `${label} is larger than the limit of ${maxBytes / 1e6} MB. Choose a smaller copy.`;
}
