import { t } from '../../ui/language/messages.ts';
import type { PlayerKind } from '../kind.ts';

export const crossword: PlayerKind = {
  translateName,
  printLabels: () => ({ bank: { label: t.crossword.withBank } }),
  loadBoard: async () => (await import('./View.tsx')).board,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./form.tsx')).crosswordForm,
};

function translateName(name: string): string | undefined {
  if (name === 'Crossword') return t.crossword.name;
  if (name === 'Without help') return t.crossword.unaidedName;
  const count = /^(\d+) clues?$/.exec(name)?.[1];
  return count && t.crossword.cluesName({ count: Number(count) });
}
