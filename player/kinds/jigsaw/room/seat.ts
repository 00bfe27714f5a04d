import { setting } from '../../../storage/settings.ts';

const key = setting('seat-key', '', (stored) => /^[0-9a-f]{32}$/.test(String(stored)));

/** This browser's secret. Only it, with the same name, gets the same seat in a room again. */
export function seatKey(): string {
  key.value ||= [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return key.peek();
}

/** How this tab came into a room. It is kept in the history, so a reload asks for no name and a new tab does. */
export interface Entry {
  name: string;
  /** True until the maker of a new room has been shown its link. */
  invites: boolean;
}

/** A player who is back from another page, such as Help, is not asked for a name again. */
export function readEntry(returningAs?: string): Entry | undefined {
  if (!history.state?.roomEntry && returningAs) writeEntry({ name: returningAs, invites: false });
  return history.state?.roomEntry;
}

export function writeEntry(roomEntry: Entry): void {
  history.replaceState({ roomEntry }, '');
}
