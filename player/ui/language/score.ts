import { formatDuration, formatHundredths, type Score } from '../../../schema/game/score.ts';
import { language, t } from './messages.ts';

export function showScore({ unit, value, milliseconds }: Score): string {
  switch (unit) {
    case 'moves':
      return t.shell.movesAndTime({ moves: value, time: formatDuration(milliseconds) });
    case 'speed':
      return t.shell.timeAndMoves({ moves: value, time: showHundredths(milliseconds) });
    case 'points':
      return t.shell.points({ points: value });
    case 'time':
      return formatDuration(milliseconds);
  }
}

/** With the language's decimal mark. */
export function showHundredths(milliseconds: number): string {
  return formatHundredths(milliseconds).replace('.', (0.5).toLocaleString(language.value).charAt(1));
}
