// Keeps the ordinary game in step with the page's address, and with its puzzle as that is now.
import { backend } from '../backend/connect.ts';
import { openAddress } from '../backend/open-address.ts';
import { attempt, isTemporary, report } from '../errors.ts';
import { t } from '../ui/language/messages.ts';
import { onRefresh } from '../ui/refresh.ts';
import { hrefOf, IS_RELOAD, navigate, type Route, redirect, route } from '../ui/route.ts';
import {
  type CurrentGame,
  currentGame,
  deals,
  lastLanding,
  openPlayable,
  renewOffers,
  showGame,
  switchTo,
  unlessStep,
  withDialog,
  withSession,
} from './current-game.ts';
import {
  changedElsewhere,
  isInProgress,
  markUnfinished,
  type Playable,
  readSave,
  unfinished,
} from './saves.ts';

/** How the player came to a puzzle. */
type Arrival = 'visit' | 'reload' | 'in page';

/** Opens whichever puzzle the page's address names. */
export function followRoutes(): void {
  let arrival: Arrival = IS_RELOAD ? 'reload' : 'visit';
  let lastPage = '';
  route.subscribe((current) => {
    const isArriving = current.page !== lastPage;
    lastPage = current.page;
    if (current.page === '') {
      void landingHref().then(redirect);
      return;
    }
    if (current.page === 'play') {
      if (!isCurrent(current)) void show(current, arrival);
      else if (isArriving) void followEdits({ isArriving });
    }
    arrival = 'in page';
  });
  changedElsewhere.subscribe(renewOffers);
  deals.subscribe(() => void followEdits({ isArriving: false }));
  onRefresh(() => void followEdits({ isArriving: false }).then(renewOffers));
}

/** The backend's choice; but while that is the same as last time, a game left unfinished comes first. */
async function landingHref(): Promise<string> {
  const { landing, landingWasAsked } = backend.launch;
  if (!landing) return hrefOf(backend.making && !backend.hasServer ? 'make' : 'gallery');
  const left = landingWasAsked || landing !== lastLanding.peek() ? undefined : unfinished.peek()[0];
  lastLanding.value = landing;
  // Nobody asked for that puzzle, so it is no error if it has gone.
  const resumed = left && (await openAddress(left).catch(() => undefined));
  return resumed
    ? hrefOf('play', resumed.address)
    : hrefOf(backend.launch.landsOnGift ? 'gift' : 'play', landing);
}

function isCurrent({ rest, query }: Route): boolean {
  const current = currentGame.peek();
  return (
    String(query) === '' &&
    current?.opened.address === rest &&
    !current.link &&
    Boolean(current.session ?? current.newGame)
  );
}

async function show(wanted: Route, arrival: Arrival): Promise<void> {
  const before = currentGame.peek();
  try {
    const playable = await openPlayable(wanted.rest).catch((error: unknown) => {
      // The puzzle in hand can be played again without the server.
      if (before?.opened.address !== wanted.rest || !isTemporary(error)) return unlessStep(error);
      return { opened: before.opened, board: before.board };
    });
    const next = playable && (await gameFor(playable, wanted.query, arrival));
    if (route.peek() !== wanted) return;
    if (!next) redirect(hrefOf('gift', wanted.rest));
    else if (next.link) currentGame.value = next;
    else showGame(next, redirect);
  } catch (error) {
    report(error, t.shell.notOpened);
    if (route.peek() !== wanted) return;
    redirect(before?.session ? hrefOf('play', before.opened.address) : hrefOf('gallery'));
  }
}

/**
 * A link with a query shows the dialog, and so does a new visit. Otherwise a saved game just goes on, and a reload
 * also brings back an ending.
 */
async function gameFor(playable: Playable, query: URLSearchParams, arrival: Arrival): Promise<CurrentGame> {
  const { rules } = playable.board;
  const save = await readSave(playable);
  // The address may have passed to a remade puzzle.
  if (!isInProgress(rules, save)) markUnfinished(playable.opened, false);
  if (String(query) !== '') return withDialog({ ...playable, link: query });
  const isOver = save && rules.status(save.snapshot) !== 'playing';
  const goesOn = isOver ? arrival === 'reload' : arrival !== 'visit';
  return save && goesOn ? withSession(playable, save) : withDialog(playable);
}

/** Takes up an edit of the puzzle on screen. It never takes away a board that is being played, or a result. */
async function followEdits({ isArriving }: { isArriving: boolean }): Promise<void> {
  const before = currentGame.peek()?.opened;
  const wanted = route.peek();
  if (!before || wanted.page !== 'play') return;
  // The game in hand can go on without its file, or the server.
  const now = await openAddress(before.address).catch(() => before);
  if (JSON.stringify([now.id, now.puzzle]) === JSON.stringify([before.id, before.puzzle])) return;
  const playable = await openPlayable(before.address).catch(() => undefined);
  const current = currentGame.peek();
  if (!playable || current?.opened !== before || route.peek() !== wanted) return;

  const { session, newGame, link } = current;
  session?.flush();
  if (isArriving) return show(wanted, 'in page');
  if (!session || newGame) {
    const next = newGame ? await withDialog({ ...playable, link }) : { ...playable, link };
    if (currentGame.peek()?.opened === before) currentGame.value = next;
  } else if (session.status.peek() !== 'playing') return;
  else if (now.id === before.id) await show(wanted, 'in page');
  else if (session.game().moves.length > 0) currentGame.value = { ...current, isOutdated: true };
  else await attempt(switchTo(playable, redirect), t.shell.gameDidNotStart);
}

/** Opens a puzzle as Load does. Resolves to false, with the game in progress untouched, when it fails. */
export function loadPuzzle(address: string): Promise<boolean> {
  return attempt(
    openPlayable(address)
      .catch(unlessStep)
      .then((playable) => (playable ? switchTo(playable, navigate) : navigate(hrefOf('gift', address)))),
    t.shell.notOpened,
  );
}
