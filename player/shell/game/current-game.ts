import { batch, type Signal, signal } from '@preact/signals';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';
import type { Board } from '../../kinds/board.ts';
import { kinds } from '../../kinds/registry.ts';
import { playerName, setting } from '../../storage/settings.ts';
import { hrefOf, IS_RELOAD, navigate, type Route, redirect, route } from '../../ui/route.ts';
import { openAddress } from '../open-address.ts';
import { type NewGame, prepareNewGame } from './new-game.ts';
import { ownsSave, readSave, type Save, unfinished } from './saves.ts';
import { createSession, LONG_GAME_MILLISECONDS, type SoloSession } from './session.ts';

/** The puzzle in front of the player. It changes only once the next one has opened whole. */
export interface CurrentGame {
  opened: OpenedPuzzle;
  board: Board;
  session?: SoloSession;
  /** Present while the new-game dialog is up. */
  newGame?: NewGame;
}

export const currentGame: Signal<CurrentGame | undefined> = signal();

const OPEN_FAILED = 'That puzzle could not be opened';
const lastLanding = setting(`landing${location.pathname}`, '');

/** Opens whichever puzzle the page's address names. */
export function followRoutes(): void {
  let isOpening = !IS_RELOAD;
  let lastPage = '';
  route.subscribe((current) => {
    const isArriving = current.page !== lastPage;
    lastPage = current.page;
    if (current.page === '') {
      void landingHref().then(redirect);
      return;
    }
    if (current.page === 'play') {
      if (!isCurrent(current)) void show(current, isOpening);
      else if (isArriving) void showIfRemade(current);
    }
    isOpening = false;
  });
}

/** On coming back to this tab, takes up what another has played meanwhile. */
export function followOtherTabs(): void {
  function catchUp(): void {
    const current = currentGame.peek();
    const isPlaying = current?.session?.status.peek() === 'playing' && !current.newGame;
    if (isPlaying && !document.hidden && !ownsSave(current.opened)) void resumeGame(current);
  }
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', catchUp);
}

/** The backend's choice; but while that is the same as last time, a game left unfinished comes first. */
async function landingHref(): Promise<string> {
  const { landing, landingWasAsked } = backend.launch;
  if (!landing) return hrefOf('gallery');
  const left = landingWasAsked || landing !== lastLanding.peek() ? undefined : unfinished.peek()[0];
  lastLanding.value = landing;
  // Nobody asked for that puzzle, so it is no error if it has gone.
  const resumed = left && (await openAddress(left).catch(() => undefined));
  return hrefOf('play', resumed ? resumed.address : landing);
}

function isCurrent({ rest, query }: Route): boolean {
  const current = currentGame.peek();
  return (
    String(query) === '' && current?.opened.address === rest && Boolean(current.session ?? current.newGame)
  );
}

async function showIfRemade(wanted: Route): Promise<void> {
  const before = currentGame.peek()?.opened;
  // The game in hand can go on without its file, or the server.
  const now = await openAddress(wanted.rest).catch(() => before);
  if (JSON.stringify([now?.id, now?.puzzle]) !== JSON.stringify([before?.id, before?.puzzle])) {
    await show(wanted, false);
  }
}

/** The opening always shows the dialog, and so does a link with a query. Otherwise a saved game just goes on. */
async function show(wanted: Route, isOpening: boolean): Promise<void> {
  const hasQuery = String(wanted.query) !== '';
  const before = currentGame.peek();
  try {
    const { opened, board, save } = await prepare(wanted.rest);
    if (route.peek() !== wanted) return;
    const next: CurrentGame =
      save && !isOpening && !hasQuery
        ? withSession(opened, board, save)
        : { opened, board, newGame: prepareNewGame(opened, board, wanted.query, timePlayed(save)) };
    batch(() => {
      currentGame.value = next;
      if (!hasQuery) redirect(hrefOf('play', opened.address));
    });
  } catch (error) {
    report(error, OPEN_FAILED);
    if (route.peek() === wanted)
      redirect(before?.session ? hrefOf('play', before.opened.address) : hrefOf('gallery'));
  }
}

/** Starts a puzzle afresh, as Load does. Resolves to false, with the game in progress untouched, when it fails. */
export async function loadPuzzle(address: string): Promise<boolean> {
  try {
    const { opened, board, save } = await prepare(address);
    const newGame = prepareNewGame(opened, board, new URLSearchParams(), timePlayed(save));
    // Another kind has other choices to make.
    const mustAsk =
      currentGame.peek()?.opened.puzzle.kind !== opened.puzzle.kind ||
      (save?.elapsed ?? 0) >= LONG_GAME_MILLISECONDS;
    if (mustAsk) put({ opened, board, newGame }, navigate);
    else put(withSession(opened, board, freshSave(board, await newGame.deal(newGame.setup))), navigate);
    return true;
  } catch (error) {
    report(error, OPEN_FAILED);
    return false;
  }
}

export function openNewGameDialog(current: CurrentGame): void {
  const { opened, board, session } = current;
  const resumable = session?.isLongGame() ? session.clock.elapsed() : undefined;
  currentGame.value = {
    ...current,
    newGame: prepareNewGame(opened, board, new URLSearchParams(), resumable),
  };
}

export function startGame({ opened, board }: CurrentGame, start: unknown): void {
  put(withSession(opened, board, freshSave(board, start)), redirect);
}

/** Closes the dialog, back to the game that it covered or offered to continue, if any. */
export function closeNewGameDialog(current: CurrentGame): void {
  if (current.session && ownsSave(current.opened)) currentGame.value = { ...current, newGame: undefined };
  else void resumeGame(current);
}

/** Reads the save anew, since another tab may have taken it further. */
async function resumeGame(current: CurrentGame): Promise<void> {
  const { opened, board } = current;
  const save = await readSave(opened, board.rules);
  if (currentGame.peek() !== current) return;
  const next = save ? withSession(opened, board, save) : { ...current, newGame: undefined };
  if (save && current.newGame) put(next, redirect);
  else currentGame.value = next;
}

/** Every ending, and Quit, leads to the credits. */
export function leaveGame({ opened, board, session }: CurrentGame): void {
  session?.discard();
  batch(() => {
    currentGame.value = { opened, board };
    navigate(hrefOf('credits', opened.address));
  });
}

async function prepare(address: string): Promise<{ opened: OpenedPuzzle; board: Board; save?: Save }> {
  const opened = await openAddress(address);
  if (!backend.launch.kinds.includes(opened.puzzle.kind)) {
    throw new PlayerError(
      'This gift file cannot play that kind of puzzle. Open it with puzzle-tools play.',
      address,
    );
  }
  const board = await kinds[opened.puzzle.kind].loadBoard((name) => backend.readAsset(name));
  return { opened, board, save: await readSave(opened, board.rules) };
}

function timePlayed(save: Save | undefined): number | undefined {
  return save?.moves.length ? save.elapsed : undefined;
}

function put(next: CurrentGame, go: (href: string) => void): void {
  batch(() => {
    currentGame.value = next;
    go(hrefOf('play', next.opened.address));
  });
}

function withSession(opened: OpenedPuzzle, board: Board, save: Save): CurrentGame {
  const before = currentGame.peek();
  // A puzzle has one save, which the game that is being replaced must not write again.
  if (before?.opened.id === opened.id) before.session?.discard();
  const restart = (start: unknown): void => startGame({ opened, board }, start);
  return { opened, board, session: createSession(opened, board, save, restart) };
}

function freshSave({ rules }: Board, start: unknown): Save {
  const player = playerName.peek() || 'Player';
  return { version: 1, rulesVersion: rules.version, start, moves: [], snapshot: start, elapsed: 0, player };
}
