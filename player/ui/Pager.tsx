import type { VNode } from 'preact';
import { t } from './language/messages.ts';

interface PagerProps {
  page: number;
  hasMore: boolean | undefined;
  /** The list has an order of its own, and not its newest first. */
  isOrdered?: boolean;
  onPage(page: number): void;
}

/** Steps through a list. A list of one page needs none. */
export function Pager({ page, hasMore, isOrdered, onPage }: PagerProps): VNode | null {
  if (page === 1 && !hasMore) return null;
  return (
    <nav class="row pager" aria-label={t.controls.pages}>
      <button type="button" class="button" disabled={page === 1} onClick={() => onPage(page - 1)}>
        {isOrdered ? t.controls.previousPage : t.controls.newer}
      </button>
      {t.controls.page({ page })}
      <button type="button" class="button" disabled={!hasMore} onClick={() => onPage(page + 1)}>
        {isOrdered ? t.controls.nextPage : t.controls.older}
      </button>
    </nav>
  );
}
