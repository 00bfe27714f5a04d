import { currentGame, openPuzzle, showGame, withDialog } from '../../game/current-game.ts';
import { prepareNewGame } from '../../game/new-game.ts';
import { startGame } from '../../game/playing.ts';
import { isInProgress } from '../../game/saves.ts';
import { report } from '../../ui/errors.ts';
import { t } from '../../ui/language/messages.ts';
import { navigate } from '../../ui/route.ts';

/** Opens a puzzle as Load does. Resolves to false, with the game in progress untouched, when it fails. */
export async function loadPuzzle(address: string): Promise<boolean> {
  try {
    const { save, ...playable } = await openPuzzle(address);
    const { opened, board } = playable;
    // Another kind has other choices to make.
    if (isInProgress(board.rules, save) || currentGame.peek()?.opened.puzzle.kind !== opened.puzzle.kind) {
      showGame(await withDialog(playable), navigate);
    } else {
      const { deal, setup } = prepareNewGame(opened, board, new URLSearchParams());
      await startGame(playable, await deal(setup), navigate);
    }
    return true;
  } catch (error) {
    report(error, t.shell.notOpened);
    return false;
  }
}
