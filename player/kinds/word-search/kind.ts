import { t } from '../../ui/language/messages.ts';
import type { PlayerKind } from '../kind.ts';

export const wordSearch: PlayerKind = {
  translateName,
  loadBoard: async () => (await import('./board.tsx')).wordSearchBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).wordSearchForm,
};

function translateName(name: string): string | undefined {
  if (name === 'Word search') return t.wordSearch.label;
  if (name === 'Across and down') return t.wordSearch.easyName;
  if (name === 'With diagonals') return t.wordSearch.mediumName;
  if (name === 'In all directions') return t.wordSearch.hardName;
  const count = /^(\d+) grids$/.exec(name)?.[1];
  return count && t.wordSearch.gridsName({ count: Number(count) });
}
