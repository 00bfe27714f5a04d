import type { VNode } from 'preact';
import { hrefOf } from '../shell/route.ts';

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
    'Yes. “Share” on any puzzle offers a gift file that holds the whole game and opens with a double-click.',
};

export function Faq(): VNode {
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
