import { formatLogLine } from '../../../schema/api/error-log.ts';
import { openStore } from '../../storage/store.ts';
import type { ErrorEntry } from '../backend.ts';

interface Log {
  version: 1;
  text: string;
}

const store = openStore('error log', (stored): stored is Log => {
  const log = stored as Log | null;
  return log?.version === 1 && typeof log.text === 'string';
});

/** Exports on one origin share its storage, so each keeps its log under its own path. */
const key = location.pathname.replace(/\/index\.html$/, '/');

export async function logError(entry: ErrorEntry): Promise<void> {
  const line = formatLogLine(new Date(), entry);
  await store.change(key, (log) => ({ version: 1, text: (log?.text ?? '') + line }));
}

export async function readErrorLog(): Promise<string> {
  return (await store.read(key))?.text ?? '';
}
