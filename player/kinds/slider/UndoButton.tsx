import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cellToUndo } from '../../../schema/kinds/slider/undo.ts';
import { announce } from '../../ui/announce.ts';
import { t } from '../../ui/language/messages.ts';
import { Action } from './Action.tsx';
import { slideOf } from './describe.ts';
import { isTyping } from './input.ts';
import type { SliderSession } from './session.ts';

/** Takes back a move of an unranked game, as do U and Ctrl+Z. */
export function UndoButton({ session, onUndo }: { session: SliderSession; onUndo(): void }): VNode {
  function undo(): void {
    const before = session.state.peek();
    const cell = cellToUndo(session.game());
    if (cell === undefined || !session.play({ type: 'undo', cell })) return;
    onUndo();
    announce(t.sliderReview.undone(slideOf(before, cell)));
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.ctrlKey || event.metaKey ? 'z' : 'u';
      if (event.key !== key || event.altKey || isTyping(event)) return;
      event.preventDefault();
      undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const canUndo = session.state.value.moves > 0 && cellToUndo(session.game()) !== undefined;
  return (
    <Action
      icon="undo"
      label={t.sliderReview.undo}
      aria-label={t.sliderReview.undoMove}
      disabled={!canUndo}
      onClick={undo}
    />
  );
}
