import type { VNode } from 'preact';
import { describeWords } from '../../../../schema/kinds/words/kind.ts';
import type { WordList } from '../../../../schema/kinds/words/make/list.ts';

const WARNINGS_SHOWN = 3;

/** How a list is being read, so that a misreading shows before the puzzle is made. */
export function WordsTaken({ list: { words, warnings } }: { list: WordList }): VNode {
  const hidden = warnings.length - WARNINGS_SHOWN;
  return (
    <section class="words-taken" aria-label="Words taken">
      <strong role="status">{words.length > 0 ? describeWords(words) : 'No words yet'}</strong>
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <small key={warning}>{warning}</small>
      ))}
      {hidden > 0 && <small>And {hidden} more.</small>}
    </section>
  );
}
