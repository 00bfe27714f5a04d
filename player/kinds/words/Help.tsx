import type { VNode } from 'preact';
import { rich, t } from '../../ui/language/messages.ts';

export function Help(): VNode {
  return (
    <>
      <p>{rich(t.wordsHelp.goal)}</p>
      <ul>
        <li>{rich(t.wordsHelp.drag)}</li>
        <li>{rich(t.wordsHelp.tap)}</li>
        <li>{rich(t.wordsHelp.type)}</li>
      </ul>
      <p>{t.wordsHelp.colours}</p>
      <ul>
        <li>{t.wordsHelp.scoring}</li>
        <li>{rich(t.wordsHelp.searchWord)}</li>
        <li>{t.wordsHelp.clock}</li>
      </ul>
      <p>{t.wordsHelp.untimed}</p>
      <p class="muted">{t.wordsHelp.sources}</p>
    </>
  );
}
