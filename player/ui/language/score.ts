import { formatHundredths } from '../../../schema/game/score.ts';
import { language } from './messages.ts';

/** With the language's decimal mark. */
export function showHundredths(milliseconds: number): string {
  return formatHundredths(milliseconds).replace('.', (0.5).toLocaleString(language.value).charAt(1));
}
