import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Post } from '../../../schema/api/site.ts';
import { backendPart } from '../../backend/connect.ts';
import type { CommentFeed, Feed } from '../../backend/site.ts';

import { showScore, translateName } from '../../kinds/registry.ts';
import { formatDate, t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { useFeed } from './use-feed.ts';

interface ListProps {
  empty: string;
  /** Away from a puzzle's own page, each item names it. */
  linked?: boolean;
}

export function Comments(props: ListProps & { feed: CommentFeed }): VNode {
  return (
    <Posts
      {...props}
      textOf={({ text }) => text}
      deletionOf={({ author }) => ({
        name: t.site.deleteComment({ author: nameOf(author) }),
        question: t.site.askDeleteComment({ author: nameOf(author) }),
      })}
    />
  );
}

export function Scores({ address, linked }: { address?: string; linked?: boolean }): VNode {
  return (
    <Posts
      feed={backendPart('site').scores(address)}
      empty={t.site.noScores}
      linked={linked}
      textOf={({ score, division }) => `${showScore(score)} (${translateName(division)})`}
      deletionOf={({ author }) => ({
        name: t.site.deleteScore({ author: nameOf(author) }),
        question: t.site.askDeleteScore({ author: nameOf(author) }),
      })}
    />
  );
}

interface PostsProps<Item extends Post> extends ListProps {
  feed: Feed<Item>;
  textOf(item: Item): ComponentChildren;
  deletionOf(item: Item): { name: string; question: string };
}

function Posts<Item extends Post>(props: PostsProps<Item>): VNode {
  const { feed, empty, linked, textOf, deletionOf } = props;
  const { items, hasMore, failed, isLoadingOlder, showOlder } = useFeed(feed);
  const list = useRef<HTMLDivElement>(null);

  function deleted(): void {
    // The button that had the focus is about to go.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div class="stack post-list" ref={list} tabIndex={-1}>
      {failed && <p class="muted">{t.site.cannotShowList}</p>}
      {items?.length === 0 && <p class="muted">{empty}</p>}
      <ul class="site-list">
        {items?.map((item) => (
          <li key={item.id} class="post">
            <div>
              <p class="post-head">
                <strong dir="auto">{nameOf(item.author)}</strong>
                <time class="muted" dateTime={new Date(item.created).toISOString()}>
                  {formatDate(item.created, { dateStyle: 'medium', timeStyle: 'short' })}
                </time>
                {linked && <PuzzleOf post={item} />}
              </p>
              <p class="post-text" dir="auto">
                {textOf(item)}
              </p>
            </div>
            {backendPart('site').isOwner.value && (
              <DeleteButton {...deletionOf(item)} remove={() => feed.remove(item)} onDeleted={deleted} />
            )}
          </li>
        ))}
      </ul>
      {hasMore && (
        <p>
          <button type="button" class="button" aria-busy={isLoadingOlder} onClick={showOlder}>
            {t.site.showOlder}
          </button>
        </p>
      )}
    </div>
  );
}

function PuzzleOf({ post: { link, title } }: { post: Post }): VNode {
  if (!link) return <small class="muted">{t.site.visitorsPuzzle}</small>;
  if (!title) return <small class="muted">{t.site.missingPuzzle}</small>;
  return (
    <a href={hrefOf('play', link)} dir="auto">
      {title}
    </a>
  );
}

/** The server signs what has no name in English. */
function nameOf(author: string): string {
  return author === 'Anonymous' ? t.site.anonymous : author;
}
