import { useState } from 'preact/hooks';
import type { FeedAnswer, Post } from '../../../schema/api/site.ts';
import type { Feed } from '../../backend/site.ts';
import { useCurrent } from '../../ui/async.ts';

export interface ShownFeed<Item extends Post> extends Partial<FeedAnswer<Item>> {
  failed: boolean;
  isLoadingOlder: boolean;
  showOlder(): void;
}

/** Keeps one feed up to date for the life of a component. `items` is absent until the first arrive. */
export function useFeed<Item extends Post>(feed: Feed<Item>): ShownFeed<Item> {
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
