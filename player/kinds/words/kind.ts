import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import { t } from '../../ui/language/messages.ts';
import type { PlayerKind } from '../kind.ts';

export const words: PlayerKind = {
  translateName,
  units: { points: ({ value }) => t.shell.points({ points: value }) },
  printLabels: () => ({
    level: {
      label: t.print.wordSearch,
      choices: { easy: t.print.easy, medium: t.print.medium, hard: t.print.hard },
    },
  }),
  loadBoard: async (readAsset, puzzle) =>
    (await import('./View.tsx')).loadWordsBoard(readAsset, puzzle as WordsPuzzle),
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).wordsForm,
};

function translateName(name: string): string | undefined {
  if (name === 'Untimed') return t.words.untimedName;
  if (name === 'Against the clock') return t.words.timedName;
  const size = /^(\d+×\d+) letters$/.exec(name)?.[1];
  return size && t.words.lettersName({ size });
}
