import { formatLogLine } from '../../../schema/api/error-log.ts';
import { PAGE } from '../../storage/settings.ts';
import { openStore } from '../../storage/store.ts';
import type { LogEntry } from '../backend.ts';

interface Log {
  version: 1;
  text: string;
}

const store = openStore('error log', (stored): stored is Log => {
  const log = stored as Log | null;
  return log?.version === 1 && typeof log.text === 'string';
});

export async function logError(entry: LogEntry): Promise<void> {
  const line = formatLogLine(new Date(entry.time), entry);
  await store.change(
    PAGE,
    (log): Log => (log?.text.includes(line) ? log : { version: 1, text: (log?.text ?? '') + line }),
  );
}

export async function readErrorLog(): Promise<string> {
  return (await store.read(PAGE))?.text ?? '';
}
