import type { VNode } from 'preact';
import { t } from './language/messages.ts';

interface PagerProps {
  page: number;
  hasMore: boolean | undefined;
  onPage(page: number): void;
}

/** Steps through a list that has its newest first. A list of one page needs none. */
export function Pager({ page, hasMore, onPage }: PagerProps): VNode | null {
  if (page === 1 && !hasMore) return null;
  return (
    <nav class="row pager" aria-label={t.controls.pages}>
      <button type="button" class="button" disabled={page === 1} onClick={() => onPage(page - 1)}>
        {t.controls.newer}
      </button>
      {t.controls.page({ page })}
      <button type="button" class="button" disabled={!hasMore} onClick={() => onPage(page + 1)}>
        {t.controls.older}
      </button>
    </nav>
  );
}
