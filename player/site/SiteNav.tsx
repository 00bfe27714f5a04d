import type { VNode } from 'preact';
import { backendPart } from '../backend/connect.ts';
import './site.css';
import { hrefOf } from '../ui/route.ts';

export function SiteNav({ current }: { current?: string }): VNode {
  const pages = [
    backendPart('site').isOwner.value
      ? { name: 'owner', label: 'Manage the site' }
      : { name: 'mine', label: 'Your puzzles' },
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
