import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from './Icon.tsx';
import { t } from './language/messages.ts';
import { announce } from './notices.tsx';

/** Shows a link with a button that copies it. */
export function CopyLink({
  label,
  url,
  isPrimary,
}: {
  label: string;
  url: string;
  isPrimary?: boolean;
}): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copiedUrl, setCopiedUrl] = useState<string>();
  const isCopied = copiedUrl === url;

  async function copy(): Promise<void> {
    field.current?.select();
    // Plain-HTTP pages, as on a home network, have no clipboard API.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand('copy'),
    );
    setCopiedUrl(copied ? url : undefined);
    announce(copied ? t.controls.linkCopied : t.controls.linkSelected);
  }

  return (
    <div class="field-with-button">
      <label class="field">
        {label}
        <input ref={field} readOnly value={url} />
      </label>
      <button type="button" class={isPrimary ? 'button primary' : 'button'} onClick={copy}>
        <Icon name={isCopied ? 'check' : 'link'} />
        {isCopied ? t.controls.copied : t.controls.copy}
      </button>
    </div>
  );
}
