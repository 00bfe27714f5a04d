import type { VNode } from 'preact';
import { rich, t } from '../../ui/language/messages.ts';

export function Help(): VNode {
  return (
    <>
      <p>{t.crossword.intro}</p>
      <ul>
        <li>{rich(t.crossword.helpKeys)}</li>
        <li>{t.crossword.helpPhrases}</li>
      </ul>
      <p>
        {t.crossword.helpRanking} {t.crossword.helpUnranks}
      </p>
    </>
  );
}
