import type { VNode } from 'preact';
import { backendPart } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import './site.css';
import { hrefOf } from '../../ui/route.ts';

export function SiteNav({ current }: { current?: string }): VNode {
  const pages = [
    backendPart('site').isOwner.value
      ? { name: 'owner', label: t.site.manage }
      : { name: 'mine', label: t.site.yourPuzzles },
    { name: 'faq', label: t.site.faq },
    { name: 'feedback', label: t.site.feedback },
  ];
  return (
    <nav class="row site-nav" aria-label={t.shell.thisSite}>
      {pages.map(({ name, label }) => (
        <a
          key={name}
          class="button quiet"
          href={hrefOf('site', name)}
          aria-current={name === current ? 'page' : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
