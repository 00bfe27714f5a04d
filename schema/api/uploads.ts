import type { OrderQuery } from '../generated/upload-requests.js';
import type { Settings } from '../make/revise.ts';
import type { Warned } from '../messages/coded.ts';
import { type Coded, coded } from '../messages/coded.ts';
import type { Kind } from '../puz/puzzle.ts';

export type Order = OrderQuery & { kind: Kind };

/** What a page should know before someone fills in the form. */
export interface UploadTerms {
  maxBytes: number;
  /** Why an upload would be refused just now. */
  refusal?: string;
  /** The same, with its code. */
  reason?: Coded;
}

export interface UploadReceipt {
  /** Follows the upload. Keep it as private as the puzzle's link, which it reveals. */
  ticket: string;
}

export type UploadOutcome =
  | ({ state: 'done'; address: string; listed: boolean } & Warned)
  | ({ state: 'failed'; message: string } & Partial<Coded>);

/** The first in line has place 1. */
export type UploadStatus = { state: 'waiting'; place: number } | { state: 'making' } | UploadOutcome;

export function describeTooLarge(label: string, maxBytes: number): Coded {
  return coded('fileTooLarge', { file: label, limit: maxBytes / 1e6 });
}

export interface SettingsAnswer {
  /** The options of `make`, as far as they are known. Absent when this visitor may not change the puzzle. */
  options?: Settings;
}

export interface EditAnswer extends Warned {
  /** It is another game now, so the old scores and saved games do not apply. */
  newLeaderboard: boolean;
}
