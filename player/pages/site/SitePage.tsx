/** @needs server */

import type { VNode } from 'preact';
import { backendPart } from '../../backend/connect.ts';
import { rich, t } from '../../ui/language/messages.ts';
import type { Route } from '../../ui/route.ts';
import { hrefOf } from '../../ui/route.ts';
import { SiteNav, useRefreshing } from './controls.tsx';
import { ManagedPuzzles } from './ManagedPuzzles.tsx';
import { OwnerPage } from './OwnerPage.tsx';
import { CommentForm } from './Posts.tsx';

/** `#/site/faq`, `#/site/feedback`, `#/site/mine` and `#/site/owner`. */
export function SitePage({ route }: { route: Route }): VNode {
  const [name = '', secret] = route.rest.split('/');
  const [title, content] = pageOf(name, secret, route.query);
  return (
    <div class={name === 'owner' ? 'page owner' : 'page narrow'}>
      <SiteNav current={name} />
      <h1>{title}</h1>
      {content}
    </div>
  );
}

function pageOf(
  name: string,
  secret: string | undefined,
  query: URLSearchParams,
): [title: string, content: VNode] {
  switch (name) {
    case 'feedback':
      return [t.site.feedback, <Feedback key={name} />];
    case 'mine':
      return [t.site.yourPuzzles, <Mine key={name} />];
    case 'owner':
      return [t.site.manage, <OwnerPage key={name} secret={secret} part={query.get('part')} />];
    default:
      return [t.site.faqTitle, <Faq key={name} />];
  }
}

function Feedback(): VNode {
  return (
    <div class="card stack">
      <p>{t.site.feedbackIntro}</p>
      <CommentForm
        feed={backendPart('site').feedback}
        label={t.site.yourFeedback}
        action={t.site.send}
        confirmation={t.site.feedbackSent}
      />
    </div>
  );
}

function Mine(): VNode {
  useRefreshing();
  return (
    <div class="card stack">
      <p class="muted">{t.site.listing}</p>
      <ManagedPuzzles empty={t.site.noneMade} />
    </div>
  );
}

function answers(): [question: string, answer: string][] {
  return [
    [t.site.accountQuestion, t.site.accountAnswer],
    [t.site.privacyQuestion, t.site.privacyAnswer],
    [t.site.manageQuestion, t.site.manageAnswer],
    [t.site.lostLinkQuestion, t.site.lostLinkAnswer],
    [t.site.queueQuestion, t.site.queueAnswer],
    [t.site.togetherQuestion, t.site.togetherAnswer],
    [t.site.rankingQuestion, t.site.rankingAnswer],
    [t.site.offlineQuestion, t.site.offlineAnswer],
  ];
}

function Faq(): VNode {
  return (
    <>
      <div class="card faq">
        {answers().map(([question, answer]) => (
          <section key={question}>
            <h2>{question}</h2>
            <p>{answer}</p>
          </section>
        ))}
      </div>
      <p>
        {rich(t.site.seeHelp, { a: { href: hrefOf('help') } })}{' '}
        {rich(t.site.writeToOwner, { a: { href: hrefOf('site', 'feedback') } })}
      </p>
    </>
  );
}
