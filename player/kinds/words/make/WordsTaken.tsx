import type { VNode } from 'preact';
import { firstWords } from '../../../../schema/kinds/words/kind.ts';
import { say, t } from '../../../ui/language/messages.ts';
import type { WordList } from './read-list.ts';

const WARNINGS_SHOWN = 3;

/** How a list is being read, so that a misreading shows before the puzzle is made. */
export function WordsTaken({ list: { words, warnings } }: { list: WordList }): VNode {
  const hidden = warnings.length - WARNINGS_SHOWN;
  return (
    <section class="words-taken" aria-label={t.make.wordsTaken}>
      <strong role="status">
        {words.length > 0 ? t.make.words({ count: words.length, words: firstWords(words) }) : t.make.noWords}
      </strong>
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <small key={warning.message}>{say(warning)}</small>
      ))}
      {hidden > 0 && <small>{t.make.moreWarnings({ count: hidden })}</small>}
    </section>
  );
}
