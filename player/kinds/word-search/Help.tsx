import type { VNode } from 'preact';
import { HINT_MILLISECONDS } from '../../../schema/kinds/word-search/rules.ts';
import { rich, t } from '../../ui/language/messages.ts';

export function Help(): VNode {
  return (
    <>
      <p>{t.wordSearch.helpGoal}</p>
      <ul>
        <li>{t.wordSearch.howToMark}</li>
        <li>{rich(t.wordSearch.helpKeys)}</li>
        <li>{t.wordSearch.helpHints({ seconds: HINT_MILLISECONDS / 1000 })}</li>
      </ul>
    </>
  );
}
