import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { properties } from '../../../schema/api/requests.schema.json';
import type { FeedAnswer, Post } from '../../../schema/api/site.ts';
import { backendPart } from '../../backend/connect.ts';
import type { CommentFeed, Feed } from '../../backend/site.ts';
import { showScore, translateName } from '../../kinds/registry.ts';
import { MAX_NAME_LENGTH, playerName } from '../../storage/settings.ts';
import { useBusy, useCurrent } from '../../ui/async.ts';
import { formatDate, t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { changeSite, DeleteButton } from './controls.tsx';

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

interface ShownFeed<Item extends Post> extends Partial<FeedAnswer<Item>> {
  failed: boolean;
  isLoadingOlder: boolean;
  showOlder(): void;
}

/** Keeps one feed up to date for the life of a component. `items` is absent until the first arrive. */
function useFeed<Item extends Post>(feed: Feed<Item>): ShownFeed<Item> {
  const [wanted, setWanted] = useState(1);
  const { value, failed } = useCurrent(
    async () => ({ ...(await readPages(feed, wanted)), pages: wanted }),
    [wanted],
  );
  const pages = value?.pages ?? wanted;
  return { ...value, failed, isLoadingOlder: pages < wanted, showOlder: () => setWanted(pages + 1) };
}

/** Always from the newest, since any of the posts on screen may have been deleted. */
async function readPages<Item extends Post>({ read }: Feed<Item>, pages: number): Promise<FeedAnswer<Item>> {
  const items: Item[] = [];
  let hasMore = true;
  for (let page = 0; page < pages && hasMore; page++) {
    const answer = await read(items.at(-1));
    items.push(...answer.items);
    hasMore = answer.hasMore;
  }
  return { items, hasMore };
}

interface CommentFormProps {
  feed: CommentFeed;
  label: string;
  action: string;
  /** Shown once the server has the text, until the next is begun. */
  confirmation: string;
}

/** What was written stays in the form until the server has it. */
export function CommentForm({ feed, label, action, confirmation }: CommentFormProps): VNode {
  const [typedName, setTypedName] = useState<string>();
  const [text, setText] = useState('');
  const [isSent, setSent] = useState(false);
  const [isSending, run] = useBusy();
  const author = typedName ?? playerName.value;

  async function send(): Promise<void> {
    if (!(await changeSite(feed.post({ author, text }), t.site.notSent))) return;
    setText('');
    setSent(true);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void run(send);
  }

  function write(next: string): void {
    setText(next);
    setSent(false);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <textarea
          required
          rows={3}
          dir="auto"
          maxLength={properties.comment.properties.text.maxLength}
          readOnly={isSending}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      <div class="field-with-button">
        <label class="field">
          {t.site.from}
          <input
            placeholder={t.site.anonymous}
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={author}
            onInput={(event) => setTypedName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-busy={isSending}>
          {isSending ? t.site.sending : action}
        </button>
      </div>
      <p class="sent" role="status">
        {isSent && confirmation}
      </p>
    </form>
  );
}
