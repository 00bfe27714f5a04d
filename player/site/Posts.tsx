import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Comment, Post } from '../../schema/api/site.ts';
import { describeScore } from '../../schema/game/score.ts';
import { backendPart } from '../backend/connect.ts';
import { deletedScores } from '../shell/game/Leaderboard.tsx';
import { hrefOf } from '../ui/route.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { type ShownFeed, useFeed } from './use-feed.ts';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface ListProps<Item extends Post> {
  feed: ShownFeed<Item>;
  empty: string;
  /** Away from a puzzle's own page, each item links to it. */
  linked?: boolean;
}

export function Comments(props: ListProps<Comment>): VNode {
  return <Posts {...props} noun="comment" textOf={({ text }) => text} />;
}

export function Scores({ address, linked }: { address?: string; linked?: boolean }): VNode {
  const feed = useFeed(backendPart('site').scores(address));

  function drop(id: number): void {
    feed.drop(id);
    deletedScores.value = [...deletedScores.value, String(id)];
  }

  return (
    <Posts
      feed={{ ...feed, drop }}
      empty="No scores yet."
      linked={linked}
      noun="score"
      textOf={({ score, division }) => `${describeScore(score)} (${division})`}
    />
  );
}

interface PostsProps<Item extends Post> extends ListProps<Item> {
  noun: 'comment' | 'score';
  textOf(item: Item): ComponentChildren;
}

function Posts<Item extends Post>({ feed, empty, linked, noun, textOf }: PostsProps<Item>): VNode {
  const list = useRef<HTMLDivElement>(null);

  function drop(id: number): void {
    feed.drop(id);
    // The button that had the focus is about to go.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div class="stack post-list" ref={list} tabIndex={-1}>
      {feed.items?.length === 0 && !feed.hasMore && <p class="muted">{empty}</p>}
      <ul class="site-list">
        {feed.items?.map((item) => (
          <li key={item.id} class="post">
            <div>
              <p class="post-head">
                <strong dir="auto">{item.author}</strong>
                <time class="muted" dateTime={new Date(item.created).toISOString()}>
                  {TIME.format(item.created)}
                </time>
                {linked && item.link && <a href={hrefOf('play', item.link)}>Open the puzzle</a>}
              </p>
              <p class="post-text" dir="auto">
                {textOf(item)}
              </p>
            </div>
            {backendPart('site').isOwner.value && (
              <DeleteButton
                remove={() => feed.remove(item)}
                what={`the ${noun} by ${item.author}`}
                onDeleted={() => drop(item.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {feed.hasMore && (
        <p>
          <button type="button" class="button" onClick={feed.showOlder}>
            Show older
          </button>
        </p>
      )}
    </div>
  );
}
