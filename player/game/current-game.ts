// The ordinary game: the puzzle in front of the player, and all the ways of starting, leaving and resuming it.

import { batch, type Signal, signal } from '@preact/signals';
import { coded } from '../../schema/messages/coded.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { openAddress } from '../backend/open-address.ts';
import { PlayerError } from '../errors.ts';
import { kinds } from '../kinds/registry.ts';
import { setting } from '../storage/settings.ts';
import { currentName } from '../ui/fields.tsx';
import { t } from '../ui/language/messages.ts';
import { hrefOf, navigate, redirect, route } from '../ui/route.ts';
import { unlessSeen } from './daily/days.ts';
import {
  closeSave,
  isInProgress,
  markUnfinished,
  type Playable,
  readKept,
  readSave,
  restoreSave,
  type Save,
  startSave,
} from './saves.ts';
import { createSession, type GameSession } from './session.ts';

/** The stored games that the dialog offers in place of a new one. */
interface Offers {
  /** The game that starting would replace. */
  resumable?: Pick<Save, 'elapsed' | 'player'>;
  /** The time played of the game that was last replaced. */
  restorable?: number;
}

/** A new game that the player may start. */
export interface NewGame extends Offers {
  setup: unknown;
  deal(setup: unknown): Promise<unknown>;
}

/** It changes only once the next puzzle has opened whole. */
export interface CurrentGame extends Playable {
  session?: GameSession;
  /** Present while the new-game dialog is up. */
  newGame?: NewGame;
  /** The query of the link that led here, until a game starts. */
  link?: URLSearchParams;
  /** What has just become of the player's game. It holds until the next move. */
  notice?: { text: string; canRestore?: boolean };
  /** The puzzle has been remade since this game was dealt. */
  isOutdated?: boolean;
}

export const currentGame: Signal<CurrentGame | undefined> = signal();

/** Rises with each new deal. None waits for the server: if its puzzle proves to be remade, the new one takes over. */
export const deals: Signal<number> = signal(0);

/** The backend's opening puzzle when the player last began something here. */
export const lastLanding: Signal<string> = setting(`landing${location.pathname}`, '');

const lastSetups = setting<Record<string, unknown>>('setups', {}, (stored) => stored instanceof Object);

let hasAskedToPersist = false;

/** Rejects for any step of a hunt, since only the hunt's own page may show one. */
export async function openPlayable(address: string): Promise<Playable> {
  const opened = await openAddress(address);
  if (opened.step !== undefined) throw new PlayerError(coded('stepShut'), address);
  return withBoard(opened);
}

/** For `catch`: gives undefined where the address turns out to be a step of a hunt. */
export function unlessStep(error: unknown): undefined {
  if (!(error instanceof PlayerError && error.code === 'stepShut')) throw error;
}

export async function withBoard(opened: OpenedPuzzle): Promise<Playable> {
  if (!backend.launch.kinds.includes(opened.puzzle.kind)) {
    throw new PlayerError(coded('kindMissing'), opened.address);
  }
  const board = await kinds[opened.puzzle.kind].loadBoard((name) => backend.readAsset(name), opened.puzzle);
  return { opened, board };
}

/** Shows `next`, and brings the page's address into line with it. */
export function showGame(next: CurrentGame, go: (href: string) => void): void {
  batch(() => {
    currentGame.value = next;
    go(hrefOf('play', next.opened.address));
  });
}

export function withSession({ opened, board }: Playable, save: Save): CurrentGame {
  const playable = { opened, board };
  const session = createSession(playable, save, {
    restart: (start, player) => void startGame(playable, start, player),
    onBehind: () => void catchUp(),
    onKept(text): void {
      const current = currentGame.peek();
      if (current?.session === session)
        currentGame.value = { ...current, notice: { text, canRestore: true } };
    },
  });
  if (isInProgress(board.rules, save)) markUnfinished(opened, true);
  return { ...playable, session };
}

/** `current` with the new-game dialog up, which offers whatever games are stored. */
export async function withDialog(current: CurrentGame): Promise<CurrentGame> {
  const newGame = prepareNewGame(current, current.link);
  current.session?.flush();
  return { ...current, newGame: { ...newGame, ...(await readOffers(current)) } };
}

/** Starts dealing the default game at once, so that it is ready by the time the player is. */
function prepareNewGame({ opened, board }: Playable, query = new URLSearchParams()): NewGame {
  const { puzzle } = opened;
  // Everyone is offered today's puzzle on the same terms: those of its embedded board.
  const remembered = opened.day?.isToday
    ? board.defaultSetup({ puzzle, remembered: undefined, isCasual: true, query })
    : lastSetups.peek()[puzzle.kind];
  const setup = board.defaultSetup({ puzzle, remembered, isCasual: false, query });
  const early = board.deal(opened, setup).catch(() => undefined);
  return {
    setup,
    async deal(chosen): Promise<unknown> {
      const isDefault = JSON.stringify(chosen) === JSON.stringify(setup);
      // An early deal that failed is tried again here, where the failure can be shown.
      const start = (isDefault && (await early)) || (await board.deal(opened, chosen));
      // A link's setup is someone else's choice.
      if (String(query) === '') lastSetups.value = { ...lastSetups.peek(), [puzzle.kind]: chosen };
      return start;
    },
  };
}

async function readOffers(playable: Playable): Promise<Offers> {
  const [saved, kept] = await Promise.all([readSave(playable), readKept(playable)]);
  return {
    resumable: isInProgress(playable.board.rules, saved) ? saved : undefined,
    restorable: kept?.elapsed,
  };
}

/** Keeps the dialog's offers true to what other tabs have stored. */
export async function renewOffers(): Promise<void> {
  const current = currentGame.peek();
  if (!current?.newGame) return;
  const newGame = { ...current.newGame, ...(await readOffers(current)) };
  if (currentGame.peek() === current) currentGame.value = { ...current, newGame };
}

export async function openNewGameDialog(): Promise<void> {
  const current = currentGame.peek();
  const next = current && (await withDialog(current));
  const now = currentGame.peek();
  if (now && now.opened === next?.opened) currentGame.value = { ...now, newGame: next.newGame };
  deals.value++;
}

export async function startGame(
  playable: Playable,
  start: unknown,
  player: string,
  go = redirect,
): Promise<void> {
  // Asked here rather than on arrival, since Firefox puts the question to the player.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  lastLanding.value = backend.launch.landing ?? '';
  const from = route.peek();
  const { save, hasKept } = await startSave(playable, unlessSeen(playable, start, player), player);
  const notice = hasKept ? { text: t.shell.replaced, canRestore: true } : undefined;
  if (route.peek() !== from) return catchUp();
  showGame({ ...withSession(playable, save), notice }, go);
  deals.value++;
}

/** Goes over to another puzzle. It is dealt at once, unless it has a game in progress, other choices to make or a name to ask. */
export async function switchTo(playable: Playable, go: (href: string) => void): Promise<void> {
  const isSameKind = currentGame.peek()?.opened.puzzle.kind === playable.opened.puzzle.kind;
  if (
    !isSameKind ||
    playable.opened.isRecorded ||
    isInProgress(playable.board.rules, await readSave(playable))
  ) {
    showGame(await withDialog(playable), go);
    return;
  }
  const { deal, setup } = prepareNewGame(playable);
  await startGame(playable, await deal(setup), currentName(), go);
}

/** Goes on with the saved game, under a corrected name if one is given. Another tab may have taken it further. */
export async function resumeGame(current: CurrentGame, player?: string): Promise<void> {
  const { opened, board, session } = current;
  const isUpToDate = session && !(await session.isBehind());
  const save = isUpToDate ? undefined : await readSave(current);
  if (currentGame.peek()?.opened !== opened) return;
  if (isUpToDate) currentGame.value = { ...current, newGame: undefined };
  else if (save) showGame(withSession(current, save), redirect);
  else currentGame.value = { opened, board, link: current.link };
  if (player) currentGame.peek()?.session?.rename(player);
}

/** Goes back to the game that was last replaced, quit or reset. */
export async function restoreGame(current: CurrentGame): Promise<void> {
  const { opened, board, session } = current;
  // A second call would swap the two games back.
  if (currentGame.peek() !== current) return;
  currentGame.value = { ...current, notice: undefined, newGame: undefined };
  session?.flush();
  await restoreSave(current);
  const save = await readSave(current);
  if (currentGame.peek()?.opened !== opened) return;
  showGame(save ? withSession(current, save) : { opened, board }, navigate);
}

/** Every ending, and Quit, leads to the credits. */
export async function leaveGame({ opened, board, session }: CurrentGame): Promise<void> {
  session?.flush();
  const hasKept = session && (await closeSave({ opened, board }, session.id));
  if (currentGame.peek()?.session !== session) return;
  const notice = hasKept ? { text: t.shell.youQuit, canRestore: true } : undefined;
  batch(() => {
    currentGame.value = { opened, board, notice };
    navigate(hrefOf('credits', opened.address));
  });
}

/** Shows the game as it is stored, if another tab has changed it. */
async function catchUp(): Promise<void> {
  const current = currentGame.peek();
  if (!current?.session || !(await current.session.isBehind())) return;
  const { opened, board, session } = current;
  const save = await readSave(current);
  const now = currentGame.peek();
  if (now?.session !== session) return;
  const text = save ? save.id !== session.id && t.shell.replacedElsewhere : t.shell.endedElsewhere;
  const next = save ? withSession(current, save) : { opened, board };
  currentGame.value = { ...next, newGame: now.newGame, notice: text ? { text } : undefined };
}
