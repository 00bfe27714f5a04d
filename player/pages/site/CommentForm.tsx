import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { properties } from '../../../schema/api/requests.schema.json';
import type { CommentFeed } from '../../backend/site.ts';
import { MAX_NAME_LENGTH, playerName } from '../../storage/settings.ts';
import { useBusy } from '../../ui/async.ts';
import { t } from '../../ui/language/messages.ts';
import { changeSite } from './changes.ts';

interface CommentFormProps {
  feed: CommentFeed;
  label: string;
  action: string;
  /** Shown once the server has the text, until the next is begun. */
  confirmation: string;
}

/** What was written stays in the form until the server has it. */
export function CommentForm({ feed, label, action, confirmation }: CommentFormProps): VNode {
  const [typedName, setTypedName] = useState<string>();
  const [text, setText] = useState('');
  const [isSent, setSent] = useState(false);
  const [isSending, run] = useBusy();
  const author = typedName ?? playerName.value;

  async function send(): Promise<void> {
    if (!(await changeSite(feed.post({ author, text }), t.site.notSent))) return;
    setText('');
    setSent(true);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void run(send);
  }

  function write(next: string): void {
    setText(next);
    setSent(false);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <textarea
          required
          rows={3}
          dir="auto"
          maxLength={properties.comment.properties.text.maxLength}
          readOnly={isSending}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      <div class="field-with-button">
        <label class="field">
          {t.site.from}
          <input
            placeholder={t.site.anonymous}
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={author}
            onInput={(event) => setTypedName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-busy={isSending}>
          {isSending ? t.site.sending : action}
        </button>
      </div>
      <p class="sent" role="status">
        {isSent && confirmation}
      </p>
    </form>
  );
}
