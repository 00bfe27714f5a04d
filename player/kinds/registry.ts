import { formatDuration, type Score } from '../../schema/game/score.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { crossword } from './crossword/kind.ts';
import { jigsaw } from './jigsaw/kind.ts';
import type { PlayerKind } from './kind.ts';
import { slider } from './slider/kind.ts';
import { wordSearch } from './word-search/kind.ts';
import { words } from './words/kind.ts';

export const kinds: Record<Kind, PlayerKind> = {
  slider,
  jigsaw,
  'word-search': wordSearch,
  words,
  crossword,
};

/** A kind's label, a puzzle's shape or a leaderboard's name. One that no kind knows, such as "4×4", stays as it is. */
export function translateName(name: string): string {
  return (
    Object.values(kinds).reduce<string | undefined>(
      (known, kind) => known ?? kind.translateName(name),
      undefined,
    ) ?? name
  );
}

export function showScore(score: Score): string {
  const show = Object.values(kinds).find(({ units }) => units?.[score.unit])?.units?.[score.unit];
  return show ? show(score) : formatDuration(score.milliseconds);
}
