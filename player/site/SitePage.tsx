import type { VNode } from 'preact';
import { backendPart } from '../backend/connect.ts';
import type { Route } from '../ui/route.ts';
import { hrefOf } from '../ui/route.ts';
import { CommentForm } from './CommentForm.tsx';
import { useRefreshing } from './changes.ts';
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
  return (
    <div class="card stack">
      <p>
        An idea, a fault, or something that should not be here? Only the owner of this site reads what you
        send.
      </p>
      <CommentForm
        feed={backendPart('site').feedback}
        label="Your feedback"
        action="Send"
        confirmation="Thank you. The owner has your message."
      />
    </div>
  );
}

function Mine(): VNode {
  useRefreshing();
  return (
    <div class="card stack">
      <p class="muted">Listed puzzles show on the front page. The others open only by their link.</p>
      <ManagedPuzzles empty="This browser has made no puzzles here yet." />
    </div>
  );
}

const ANSWERS: Record<string, string> = {
  'Do I need an account?':
    'No. Type any name when you play or comment. One cookie remembers which puzzles this browser made, and nothing tracks you.',
  'Who can see my picture?':
    'Whoever has its link, and the owner of this site. The link cannot be guessed. If you list the puzzle, every visitor can find it on the front page.',
  'How do I list or delete my puzzle?':
    'Open it in the browser that made it and look below the game, or go to “Your puzzles”. Deleting it also deletes its scores and comments.',
  'I lost my link. Can I get it back?':
    '“Your puzzles” has every puzzle that this browser made. If you made it on another device, or cleared your cookies, ask the owner.',
  'Why am I waiting in line?':
    'Pictures are cut a few at a time, so that the site stays quick for everyone who is playing. The page shows your place.',
  'Can we do a jigsaw together?':
    'Yes. Open a jigsaw, choose “Play together”, and send the room’s link to the others.',
  'Why is my game not on the leaderboard?':
    'The site replays every game to work out its score, and shows the best few for each level. A game won with help, such as a hint or Reset, is not ranked.',
  'Can I play without the internet?':
    'Yes. “Share” on any puzzle offers a gift file that holds the whole game and opens with a double-click. An iPhone or iPad can only preview it.',
};

function Faq(): VNode {
  return (
    <>
      <div class="card faq">
        {Object.entries(ANSWERS).map(([question, answer]) => (
          <section key={question}>
            <h2>{question}</h2>
            <p>{answer}</p>
          </section>
        ))}
      </div>
      <p>
        <a href={hrefOf('help')}>Help</a> explains the games. For anything else, or to report a picture or
        comment, <a href={hrefOf('site', 'feedback')}>write to the owner</a>.
      </p>
    </>
  );
}
