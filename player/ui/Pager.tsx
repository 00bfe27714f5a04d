import type { VNode } from 'preact';

interface PagerProps {
  page: number;
  hasMore: boolean | undefined;
  onPage(page: number): void;
}

/** Steps through a list that has its newest first. A list of one page needs none. */
export function Pager({ page, hasMore, onPage }: PagerProps): VNode | null {
  if (page === 1 && !hasMore) return null;
  return (
    <nav class="row pager" aria-label="Pages">
      <button type="button" class="button" disabled={page === 1} onClick={() => onPage(page - 1)}>
        Newer
      </button>
      Page {page}
      <button type="button" class="button" disabled={!hasMore} onClick={() => onPage(page + 1)}>
        Older
      </button>
    </nav>
  );
}
