import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { rich, t } from '../../ui/language/messages.ts';

export function Help(): VNode {
  return (
    <>
      <p>{t.sliderHelp.goal}</p>
      <ul>
        <li>{rich(t.sliderHelp.sliding)}</li>
        <li>{rich(t.sliderHelp.screenReader)}</li>
        <li>{rich(t.sliderHelp.par)}</li>
        <li>{rich(t.sliderHelp.numbers)}</li>
        <li>{rich(t.sliderHelp.aids)}</li>
        {!backend.launch.gift && <li>{rich(t.sliderHelp.speed)}</li>}
      </ul>
      <p>{t.sliderHelp.stuck}</p>
    </>
  );
}
