import type { VNode } from 'preact';
import { rich, t } from '../../ui/language/messages.ts';

export function Help(): VNode {
  return (
    <>
      <p>{t.jigsawHelp.goal}</p>
      <ul>
        <li>{rich(t.jigsawHelp.moving)}</li>
        <li>{t.jigsawHelp.turning}</li>
        <li>{rich(t.jigsawHelp.selecting)}</li>
        <li>{rich(t.jigsawHelp.tools)}</li>
        <li>{t.jigsawHelp.trays}</li>
        <li>{rich(t.jigsawHelp.marking)}</li>
      </ul>
      <h3>{t.jigsawHelp.keyboard}</h3>
      <ul>
        <li>{rich(t.jigsawHelp.choosingKeys)}</li>
        <li>{rich(t.jigsawHelp.carryingKeys)}</li>
        <li>{rich(t.jigsawHelp.toolKeys)}</li>
        <li>{rich(t.jigsawHelp.trayKeys)}</li>
        <li>{rich(t.jigsawHelp.viewKeys)}</li>
      </ul>
    </>
  );
}
