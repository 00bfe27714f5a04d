import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { properties } from '../../schema/api/requests.schema.json';
import type { CommentFeed } from '../backend/site.ts';
import { attempt } from '../errors/report.ts';
import { MAX_NAME_LENGTH, playerName } from '../storage/settings.ts';

interface CommentFormProps {
  feed: CommentFeed;
  label: string;
  action: string;
  onSent(): void;
}

/** What was written stays in the form until the server has it. */
export function CommentForm({ feed, label, action, onSent }: CommentFormProps): VNode {
  const [typedName, setTypedName] = useState<string>();
  const [text, setText] = useState('');
  const isSending = useRef(false);
  const author = typedName ?? playerName.value;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    const isSent = await attempt(feed.post({ author, text }), 'That could not be sent');
    isSending.current = false;
    if (!isSent) return;
    setText('');
    onSent();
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
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="field-with-button">
        <label class="field">
          From
          <input
            placeholder="Anonymous"
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={author}
            onInput={(event) => setTypedName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
