import type { VNode } from 'preact';
import './log.css';
import { ERROR_LOG_NAME } from '../../schema/api/error-log.ts';
import { backend } from '../backend/connect.ts';
import { Icon } from '../ui/Icon.tsx';
import { saveFile } from '../ui/save-file.ts';
import { useLoaded } from '../ui/use-loaded.ts';

/** The log is never trimmed, so the page shows only its end. */
const SHOWN_LINES = 200;

export function LogPage(): VNode {
  const { value: text } = useLoaded(async () => backend.readErrorLog?.(), []);
  const lines = text?.split('\n').filter(Boolean);
  return (
    <div class="page">
      <h1>Error log</h1>
      {!backend.readErrorLog && <p>Only the owner of this site can read its log.</p>}
      {text !== undefined && (
        <p class="row">
          <button type="button" class="button" onClick={() => download(text)}>
            <Icon name="download" />
            Download {ERROR_LOG_NAME}
          </button>
        </p>
      )}
      {lines?.length === 0 && <p class="muted">Nothing has gone wrong so far.</p>}
      {lines && lines.length > 0 && (
        <>
          <p class="muted">
            Latest first.
            {lines.length > SHOWN_LINES &&
              ` These are the last ${SHOWN_LINES} of ${lines.length}; the download has them all.`}
          </p>
          <pre class="card log">{lines.slice(-SHOWN_LINES).reverse().join('\n\n')}</pre>
        </>
      )}
    </div>
  );
}

function download(text: string): void {
  // Any text type would make some browsers add ".txt" to the name.
  saveFile(new File([text], ERROR_LOG_NAME, { type: 'application/octet-stream' }));
}
