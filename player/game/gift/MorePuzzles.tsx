import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

/** The way to the other puzzles of a gift file, if it holds any. */
export function MorePuzzles(): VNode | null {
  const { value: hasOthers } = useLoaded(
    async () => backend.launch.gift && (await backend.listPuzzles({ search: '', page: 1 })).cards.length > 1,
    [],
  );
  return hasOthers ? <a href={hrefOf('gallery')}>{t.casual.morePuzzles}</a> : null;
}
