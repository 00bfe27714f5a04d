import { useEffect, useState } from 'preact/hooks';
import type { FeedAnswer, Post } from '../../schema/api/site.ts';
import type { Feed } from '../backend/site.ts';
import { report } from '../errors/report.ts';

export interface ShownFeed<Item extends Post> extends Partial<FeedAnswer<Item>>, Pick<Feed<Item>, 'remove'> {
  showOlder(): void;
  /** Shows the newest again. */
  refresh(): void;
  drop(id: number): void;
}

/** Reads one feed for the life of a component. `items` is absent until the first arrive. */
export function useFeed<Item extends Post>({ read, remove }: Feed<Item>): ShownFeed<Item> {
  const [shown, setShown] = useState<FeedAnswer<Item>>();

  function load(newer: Item[]): void {
    read(newer.at(-1)).then(
      ({ items, hasMore }) => setShown({ items: [...newer, ...items], hasMore }),
      (error: unknown) => report(error),
    );
  }

  useEffect(() => load([]), []);
  return {
    ...shown,
    remove,
    showOlder: () => load(shown?.items ?? []),
    refresh: () => load([]),
    drop: (id) => setShown((now) => now && { ...now, items: now.items.filter((item) => item.id !== id) }),
  };
}
