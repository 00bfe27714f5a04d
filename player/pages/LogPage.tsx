import type { VNode } from 'preact';
import { t } from '../ui/language/messages.ts';
import './log.css';
import { ERROR_LOG_NAME } from '../../schema/api/error-log.ts';
import { backend } from '../backend/connect.ts';
import { useCurrent } from '../ui/async.ts';
import { Icon } from '../ui/Icon.tsx';
import { saveFile } from '../ui/save-file.ts';

/** The log is never trimmed, so the page shows only its end. */
const SHOWN_LINES = 200;

export function LogPage(): VNode {
  const { value: text } = useCurrent(async () => backend.readErrorLog?.(), []);
  const lines = text?.split('\n').filter(Boolean);
  return (
    <div class="page">
      <h1>{t.shell.errorLog}</h1>
      {!backend.readErrorLog && <p>{t.help.logIsPrivate}</p>}
      {text !== undefined && (
        <p class="row">
          <button type="button" class="button" onClick={() => download(text)}>
            <Icon name="download" />
            {t.help.downloadLog({ file: ERROR_LOG_NAME })}
          </button>
        </p>
      )}
      {lines?.length === 0 && <p class="muted">{t.help.logIsEmpty}</p>}
      {lines && lines.length > 0 && (
        <>
          <p class="muted">
            {lines.length > SHOWN_LINES
              ? t.help.logIsCut({ shown: SHOWN_LINES, all: lines.length })
              : t.help.latestFirst}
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
