import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Route } from '../shell/route.ts';
import { CommentForm } from './CommentForm.tsx';
import { Faq } from './Faq.tsx';
import { ManagedPuzzles } from './ManagedPuzzles.tsx';
import { OwnerPage } from './OwnerPage.tsx';
import { SiteNav } from './SiteNav.tsx';

/** `#/site/faq`, `#/site/feedback`, `#/site/mine` and `#/site/owner`. */
export function SitePage({ route }: { route: Route }): VNode {
  const [name = '', secret] = route.rest.split('/');
  const [title, content] = pageOf(name, secret);
  return (
    <div class="page narrow">
      <SiteNav current={name} />
      <h1>{title}</h1>
      {content}
    </div>
  );
}

function pageOf(name: string, secret: string | undefined): [title: string, content: VNode] {
  switch (name) {
    case 'feedback':
      return ['Feedback', <Feedback key={name} />];
    case 'mine':
      return ['Your puzzles', <Mine key={name} />];
    case 'owner':
      return ['Manage the site', <OwnerPage key={name} secret={secret} />];
    default:
      return ['Questions and answers', <Faq key={name} />];
  }
}

function Feedback(): VNode {
  const [isSent, setSent] = useState(false);
  return (
    <div class="card stack">
      <p>
        An idea, a fault, or something that should not be here? Only the owner of this site reads what you
        send.
      </p>
      <CommentForm url="api/feedback" label="Your feedback" action="Send" onSent={() => setSent(true)} />
      <p class="sent" role="status">
        {isSent && 'Thank you. The owner has your message.'}
      </p>
    </div>
  );
}

function Mine(): VNode {
  return (
    <div class="card stack">
      <p class="muted">Listed puzzles show on the front page. The others open only by their link.</p>
      <ManagedPuzzles empty="This browser has made no puzzles here yet." />
    </div>
  );
}
