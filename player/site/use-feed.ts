import { useEffect, useState } from 'preact/hooks';
import type { FeedAnswer, Post } from '../../schema/api/site.ts';
import { request } from '../backend/http/request.ts';
import { report } from '../errors/report.ts';

export interface Feed<Item extends Post> extends Partial<FeedAnswer<Item>> {
  showOlder(): void;
  /** Shows the newest again. */
  refresh(): void;
  drop(id: number): void;
}

/** Comments or scores from the server, newest first. `items` is absent until the first arrive. */
export function useFeed<Item extends Post>(url: string): Feed<Item> {
  const [shown, setShown] = useState<FeedAnswer<Item>>();

  function load(newer: Item[]): void {
    const last = newer.at(-1);
    request<FeedAnswer<Item>>(url, { query: last && { before: String(last.id) } }).then(
      ({ items, hasMore }) => setShown({ items: [...newer, ...items], hasMore }),
      (error: unknown) => report(error),
    );
  }

  useEffect(() => load([]), [url]);
  return {
    ...shown,
    showOlder: () => load(shown?.items ?? []),
    refresh: () => load([]),
    drop: (id) => setShown((now) => now && { ...now, items: now.items.filter((item) => item.id !== id) }),
  };
}
