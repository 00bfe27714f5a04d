import { batch } from '@preact/signals';
import { t } from '../ui/language/messages.ts';
import { hrefOf, navigate, redirect, route } from '../ui/route.ts';
import { type CurrentGame, currentGame, readOffers, showGame } from './current-game.ts';
import { closeSave, otherTabs, type Playable, startSave } from './save-changes.ts';
import { isInProgress, markUnfinished, readSave, type Save, saveKeyOf } from './saves.ts';
import { createSession } from './session.ts';

let hasAskedToPersist = false;

export function withSession({ opened, board }: Playable, save: Save): CurrentGame {
  const playable = { opened, board };
  const session = createSession(playable, save, {
    restart: (start, options) =>
      void startGame(playable, start, redirect, options?.discard ? save.id : undefined),
    onBehind: () => void catchUp(),
    onKept(text): void {
      const current = currentGame.peek();
      if (current?.session === session) currentGame.value = { ...current, notice: { text, canUndo: true } };
    },
  });
  if (isInProgress(board.rules, save)) markUnfinished(opened, true);
  return { ...playable, session };
}

export async function startGame(
  playable: Playable,
  start: unknown,
  go = redirect,
  discardedId?: string,
): Promise<void> {
  // Asked here rather than on arrival, since Firefox puts the question to the player.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  const from = route.peek();
  const { save, hasKept } = await startSave(playable, start, discardedId);
  const notice = hasKept ? { text: t.shell.replaced, canUndo: true } : undefined;
  if (route.peek() === from) showGame({ ...withSession(playable, save), notice }, go);
  else await catchUp();
}

/** Goes on with the saved game. The save is read anew, since another tab may have taken it further. */
export async function resumeGame(current: CurrentGame): Promise<void> {
  const { opened, board, session } = current;
  const isUpToDate = session && !(await session.isBehind());
  const save = isUpToDate ? undefined : await readSave(opened, board.rules);
  if (currentGame.peek()?.opened !== opened) return;
  if (isUpToDate) currentGame.value = { ...current, newGame: undefined };
  else if (save) showGame(withSession(current, save), redirect);
  else currentGame.value = { opened, board, link: current.link };
}

/** Every ending, and Quit, leads to the credits. */
export async function leaveGame({ opened, board, session }: CurrentGame): Promise<void> {
  session?.saveClock();
  const hasKept = session && (await closeSave({ opened, board }, session.id));
  if (currentGame.peek()?.session !== session) return;
  batch(() => {
    currentGame.value = {
      opened,
      board,
      notice: hasKept ? { text: t.shell.youQuit, canUndo: true } : undefined,
    };
    navigate(hrefOf('credits', opened.address));
  });
}

/** While this tab is in sight, and on coming back to it, takes up what another has played. */
export function followOtherTabs(): void {
  function follow(): void {
    if (!document.hidden) void catchUp(true).then(renewOffers);
  }
  addEventListener('focus', follow);
  document.addEventListener('visibilitychange', follow);
  otherTabs.onmessage = ({ data }: MessageEvent<string>) => {
    const opened = currentGame.peek()?.opened;
    if (opened && saveKeyOf(opened) === data) follow();
  };
}

async function renewOffers(): Promise<void> {
  const current = currentGame.peek();
  if (!current?.newGame) return;
  const newGame = { ...current.newGame, ...(await readOffers(current)) };
  if (currentGame.peek() === current) currentGame.value = { ...current, newGame };
}

/** Shows the game as it is stored, if another tab has changed it. With `keepsEnding`, a result on screen stays. */
async function catchUp(keepsEnding = false): Promise<void> {
  const current = currentGame.peek();
  if (!current?.session || (keepsEnding && current.session.status.peek() !== 'playing')) return;
  const { opened, board, session } = current;
  if (!(await session.isBehind())) return;
  const save = await readSave(opened, board.rules);
  const now = currentGame.peek();
  if (now?.session !== session) return;
  const text = !save
    ? t.shell.endedElsewhere
    : save.id === session.id
      ? undefined
      : t.shell.replacedElsewhere;
  const next = save ? withSession(current, save) : { opened, board };
  currentGame.value = { ...next, newGame: now.newGame, notice: text ? { text } : undefined };
}
