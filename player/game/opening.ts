import { backend } from '../backend/connect.ts';
import { openAddress } from '../pages/open-address.ts';
import { setting } from '../storage/settings.ts';
import { report } from '../ui/errors.ts';
import { t } from '../ui/language/messages.ts';
import { hrefOf, IS_RELOAD, type Route, redirect, route } from '../ui/route.ts';
import { type CurrentGame, currentGame, openPuzzle, showGame, withDialog } from './current-game.ts';
import { OUTBOX, unsentScores } from './outbox/outbox.ts';
import { withSession } from './playing.ts';
import { isInProgress, markUnfinished, unfinished } from './saves.ts';

const lastLanding = setting(`landing${location.pathname}`, '');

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
      else if (isArriving) void showIfRemade(current);
    }
    arrival = 'in page';
  });
}

/** The backend's choice; but while that is the same as last time, a game left unfinished comes first. */
async function landingHref(): Promise<string> {
  const { landing, landingWasAsked } = backend.launch;
  if (!landing) return hrefOf(backend.making && !backend.hasServer ? 'make' : 'gallery');
  const left = landingWasAsked || landing !== lastLanding.peek() ? undefined : unfinished.peek()[0];
  lastLanding.value = landing;
  // Nobody asked for that puzzle, so it is no error if it has gone.
  const resumed = left && (await openAddress(left).catch(() => undefined));
  return hrefOf('play', resumed ? resumed.address : landing);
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

async function showIfRemade(wanted: Route): Promise<void> {
  const before = currentGame.peek()?.opened;
  // The game in hand can go on without its file, or the server.
  const now = await openAddress(wanted.rest).catch(() => before);
  if (JSON.stringify([now?.id, now?.puzzle]) !== JSON.stringify([before?.id, before?.puzzle])) {
    await show(wanted, 'in page');
  }
}

async function show(wanted: Route, arrival: Arrival): Promise<void> {
  const before = currentGame.peek();
  try {
    const next = await gameFor(wanted, arrival);
    if (route.peek() !== wanted) return;
    if (next.link) currentGame.value = next;
    else showGame(next, redirect);
  } catch (error) {
    report(error, t.shell.notOpened);
    if (route.peek() === wanted)
      redirect(before?.session ? hrefOf('play', before.opened.address) : hrefOf('gallery'));
  }
}

/**
 * A link with a query shows the dialog, and so does a new visit. Otherwise a saved game just goes on. An ending comes
 * back after a reload, and for as long as its score waits for a name.
 */
async function gameFor({ rest, query }: Route, arrival: Arrival): Promise<CurrentGame> {
  const { save, ...playable } = await openPuzzle(rest);
  if (String(query) !== '') return withDialog({ ...playable, link: query });
  if (!save) return withDialog(playable);
  const goesOn =
    playable.board.rules.status(save.snapshot) === 'playing'
      ? arrival !== 'visit'
      : arrival === 'reload' || (await unsentScores.read(OUTBOX + save.id))?.heldUntil;
  if (goesOn) return withSession(playable, save);
  // Its score may have stopped waiting for a name.
  if (!isInProgress(playable.board.rules, save)) markUnfinished(playable.opened, false);
  return withDialog(playable);
}
