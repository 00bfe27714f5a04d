import { navigate } from '../ui/route.ts';
import { type CurrentGame, currentGame, showGame } from './current-game.ts';
import { withSession } from './playing.ts';
import { replaceSave, stamped } from './save-changes.ts';
import { readReplaced, readSave } from './saves.ts';

/** Goes back to the game that was last replaced, quit or reset. The game in hand is kept in its turn. */
export async function restoreGame(current: CurrentGame): Promise<void> {
  const { opened, board, session } = current;
  // A double tap would otherwise swap the two games back.
  if (currentGame.peek() !== current) return;
  currentGame.value = { ...current, notice: undefined, newGame: undefined };
  session?.saveClock();
  await replaceSave(current, async () => {
    const kept = await readReplaced(opened, board.rules);
    return kept && { next: stamped(current, kept, kept.id), isRestored: true };
  });
  const save = await readSave(opened, board.rules);
  if (currentGame.peek()?.opened === opened)
    showGame(save ? withSession(current, save) : { opened, board }, navigate);
}
