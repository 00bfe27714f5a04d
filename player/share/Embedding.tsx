import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TODAY } from '../../schema/api/calendar.ts';
import { SCHEMES } from '../../schema/api/collection.ts';
import { escapeHtml } from '../../schema/messages/wording.ts';
import { EMBED_PATH } from '../../schema/pack/site-files.ts';
import { backend } from '../backend/connect.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { t } from '../ui/language/messages.ts';
import { absoluteUrl, hrefOf } from '../ui/route.ts';

interface EmbeddingProps {
  address: string;
  title: string;
  isDated?: boolean;
}

/** The HTML that puts a puzzle's board in another page. */
export function Embedding({ address, title, isDated }: EmbeddingProps): VNode {
  const { isCalendar, theme, title: siteTitle = t.calendar.today } = backend.launch;
  // Most pages stay light whatever their reader's device says, and a dark board would be a hole in them.
  const [scheme, setScheme] = useState(theme?.scheme === 'dark' ? 'dark' : 'light');
  const [isDaily, setDaily] = useState(false);
  const url = absoluteUrl(
    (backend.hasServer ? EMBED_PATH : '') + hrefOf('embed', isDaily ? TODAY : address, { scheme }),
  );
  const snippet = `<iframe src="${escapeHtml(url)}" title="${escapeHtml(isDaily ? siteTitle : title)}" width="640" height="480" style="max-width: 100%; border: 0"></iframe>`;
  const names = { light: t.share.lightPage, dark: t.share.darkPage, auto: t.share.changingPage };
  return (
    <details class="share-embed">
      <summary>{t.share.embed}</summary>
      <div class="stack">
        <label class="field">
          {t.share.pageScheme}
          <select value={scheme} onChange={({ currentTarget }) => setScheme(currentTarget.value)}>
            {SCHEMES.map((value) => (
              <option key={value} value={value}>
                {names[value]}
              </option>
            ))}
          </select>
        </label>
        {isCalendar && isDated && (
          <Checkbox checked={isDaily} onChange={setDaily}>
            {t.share.alwaysToday}
          </Checkbox>
        )}
        <CopyLink label={t.share.html} url={snippet} />
        <p class="muted">{t.share.embedNote}</p>
      </div>
    </details>
  );
}
