import { batch, type Signal, signal } from '@preact/signals';
import { coded } from '../../schema/messages/coded.ts';
import { backend } from '../backend/connect.ts';
import { kinds } from '../kinds/registry.ts';
import { openAddress } from '../pages/open-address.ts';
import { PlayerError } from '../ui/errors.ts';
import { hrefOf } from '../ui/route.ts';
import { adoptSave } from './adopt-save.ts';
import { type NewGame, type Offers, prepareNewGame } from './new-game.ts';
import type { Playable } from './save-changes.ts';
import { isInProgress, markUnfinished, readReplaced, readSave, type Save, saves } from './saves.ts';
import type { SoloSession } from './session.ts';

/** The puzzle in front of the player. It changes only once the next one has opened whole. */
export interface CurrentGame extends Playable {
  session?: SoloSession;
  /** Present while the new-game dialog is up. */
  newGame?: NewGame;
  /** The query of the link that led here, until a game starts. */
  link?: URLSearchParams;
  /** What has just become of the player's game. */
  notice?: { text: string; canUndo?: boolean };
}

export const currentGame: Signal<CurrentGame | undefined> = signal();

export async function openPlayable(address: string): Promise<Playable> {
  const opened = await openAddress(address);
  if (!backend.launch.kinds.includes(opened.puzzle.kind)) {
    throw new PlayerError(coded('kindMissing'), address);
  }
  const board = await kinds[opened.puzzle.kind].loadBoard((name) => backend.readAsset(name), opened.puzzle);
  return { opened, board };
}

export async function openPuzzle(address: string): Promise<Playable & { save?: Save }> {
  const { opened, board } = await openPlayable(address);
  let save = await readSave(opened, board.rules);
  const others = save ? [] : await saves.keys(opened.id);
  if (others.length > 0) {
    await adoptSave({ opened, board }, others);
    save = await readSave(opened, board.rules);
  }
  // The address may have passed to a remade puzzle.
  if (!save) markUnfinished(opened, false);
  return { opened, board, save };
}

/** `current` with the new-game dialog up, which offers whatever games are stored. */
export async function withDialog(current: CurrentGame): Promise<CurrentGame> {
  const { opened, board, link, session } = current;
  const newGame = prepareNewGame(opened, board, link ?? new URLSearchParams());
  session?.saveClock();
  return { ...current, newGame: { ...newGame, ...(await readOffers(current)) } };
}

export async function readOffers({ opened, board: { rules } }: Playable): Promise<Offers> {
  const [saved, replaced] = await Promise.all([readSave(opened, rules), readReplaced(opened, rules)]);
  return {
    resumable: isInProgress(rules, saved) ? saved?.elapsed : undefined,
    restorable: replaced?.elapsed,
  };
}

export async function openNewGameDialog(): Promise<void> {
  const current = currentGame.peek();
  const next = current && (await withDialog(current));
  const now = currentGame.peek();
  if (now && now.opened === next?.opened) currentGame.value = { ...now, newGame: next.newGame };
}

/** Shows `next`, and brings the page's address into line with it. */
export function showGame(next: CurrentGame, go: (href: string) => void): void {
  batch(() => {
    currentGame.value = next;
    go(hrefOf('play', next.opened.address));
  });
}
