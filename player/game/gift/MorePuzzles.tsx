import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** Whether this is a gift file that holds other puzzles. */
export function useHasOthers(): boolean | undefined {
  return useLoaded(
    async () => backend.launch.gift && (await backend.listPuzzles({ search: '', page: 1 })).cards.length > 1,
    [],
  ).value;
}

export function MorePuzzles(): VNode | null {
  return useHasOthers() ? <a href={hrefOf('gallery')}>{t.casual.morePuzzles}</a> : null;
}
