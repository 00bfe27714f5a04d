import type { VNode } from 'preact';
import type { Puzzle } from '../../schema/puz/puzzle.ts';

/** What the puzzle's maker wrote for whoever finishes it, if anything. */
export function PuzzleMessage({ puzzle: { message, author } }: { puzzle: Puzzle }): VNode | null {
  if (!message) return null;
  return (
    <blockquote class="puzzle-message">
      <p dir="auto">
        <Linked text={message} />
      </p>
      {author && (
        <p class="muted">
          — <bdi>{author}</bdi>
        </p>
      )}
    </blockquote>
  );
}

/** One that starts with http://, https:// or www. It ends before the punctuation of the sentence around it. */
const WEB_ADDRESS =
  /(?<![\p{L}\p{N}@./])((?:https?:\/\/|www\.)[\p{L}\p{N}](?:[^\s<>"“”„«»。、，！？（）()]|\([^\s()]*\))*(?<![.,;:!?…'‘’\]*]))/iu;

/** Someone's text, in which web addresses can be tapped. Each link shows just where it leads, and all else stays text. */
export function Linked({ text }: { text: string }): VNode {
  // Text and addresses take turns.
  const parts = text.split(WEB_ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a
        key={index}
        href={/^www/i.test(part) ? `https://${part}` : part}
        target="_blank"
        rel="noopener noreferrer"
        dir="ltr"
      >
        {part}
      </a>
    ),
  );
  return <>{parts}</>;
}
