import type { VNode } from 'preact';
import './site.css';
import { isOwner } from '../backend/http/backend.ts';
import { hrefOf } from '../shell/route.ts';

export function SiteNav({ current }: { current?: string }): VNode {
  const pages = [
    isOwner.value ? { name: 'owner', label: 'Manage the site' } : { name: 'mine', label: 'Your puzzles' },
    { name: 'faq', label: 'FAQ' },
    { name: 'feedback', label: 'Feedback' },
  ];
  return (
    <nav class="row site-nav" aria-label="This site">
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
