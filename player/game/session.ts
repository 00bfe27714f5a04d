// One game in progress, in whichever frame: it applies moves, keeps the time, and has both saved.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Game, PlayRules } from '../../schema/game/rules.ts';
import { type Clock, LONG_GAME_MILLISECONDS, type Session } from '../kinds/board.ts';
import { randomId } from '../storage/settings.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { onRefresh } from '../ui/refresh.ts';
import { absoluteUrl, hrefOf } from '../ui/route.ts';
import { followScore, type Ranking } from './outbox.ts';
import {
  type Change,
  changedElsewhere,
  isInProgress,
  isRanked,
  notePending,
  type PendingChange,
  type Playable,
  pendingAfter,
  readSave,
  readStamp,
  type Save,
  type Seat,
  saveClock,
  saveKeyOf,
  saveProgress,
  startSave,
} from './saves.ts';

/** A session as the page around it sees it. */
export interface GameSession extends Session {
  /** Differs for every session, so that its view starts afresh. */
  readonly key: string;
  /** The game's, as in its save. */
  readonly id: string;
  readonly division: string;
  readonly ranking: ReadonlySignal<Ranking>;
  /** Runs the clock, and follows other tabs, until the returned function is called. */
  runWhileShown(): () => void;
  rename(player: string): void;
  isLongGame(): boolean;
  /** Whether another tab has changed the save since this session last did. */
  isBehind(): Promise<boolean>;
  /** Stores the time played, and any move that waits for its turn. */
  flush(): void;
}

interface SessionHost {
  restart(start: unknown, player: string): void;
  /** Another tab has changed the save, and any move made here since is dropped. */
  onBehind(): void;
  /** A move can be taken back. */
  onKept?(notice: string): void;
}

/** How a game stood as it ended, or as its player turned away from it. */
export interface GameReport extends Playable {
  /** A later report with the same id takes the place of this one. */
  id: string;
  player: string;
  game: Game;
  state: unknown;
  elapsed: number;
}

type Watcher = (report: GameReport) => void;

const watchers = new Set<Watcher>();
const moveWatchers = new Set<Watcher>();

/**
 * Tells `watcher` of every game that ends, ranked or not, and of every unfinished one whose clock stops after new
 * moves. That includes a closing page, so it is told at once. Returns the way to stop.
 */
export function watchGames(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Tells `watcher` of every move that does not end its game. Returns the way to stop. */
export function watchMoves(watcher: Watcher): () => void {
  moveWatchers.add(watcher);
  return () => moveWatchers.delete(watcher);
}

export function createSession(playable: Playable, opening: Save, host: SessionHost): GameSession {
  const { opened, seat } = playable;
  const { rules } = playable.board;
  const key = randomId();
  const saveKey = saveKeyOf(playable);
  const isKnown = (stamp: string): boolean => stamp === opening.stamp || stamp.startsWith(key);
  const pending: PendingChange[] = [];
  let save = opening;
  /** How many changes there have been, how many storage has been given, and how many writes it has yet to finish. */
  let changes = 0;
  let written = 0;
  let writesUnderWay = 0;
  let movesReported = opening.moves.length;

  for (const change of pendingAfter(opening.stamp)) advance(save, change);

  const state = signal(save.snapshot);
  const status = computed(() => rules.status(state.value));
  const clock = createClock(save, () => status.value === 'playing');
  const ranking = signal<Ranking>({ step: 'none' });

  const timed = (): Save => ({ ...save, elapsed: clock.elapsed(), paused: clock.paused.peek() });
  const isOver = (): boolean => rules.status(save.snapshot) !== 'playing';
  const game = (): Game => ({ start: save.start, moves: [...save.moves] });

  function advance(before: Save, change: Change): boolean {
    const changed = effectOf(change, before, rules);
    if (!changed) return false;
    save = { ...before, ...changed, stamp: `${key}/${++changes}` };
    pending.push({ ...change, after: before.stamp });
    notePending(playable, pending);
    const keeps = change.undoNotice && !before.isGivenUp && isInProgress(rules, before);
    if (keeps) write(before, change.undoNotice);
    // Storage can be slower than a quick hand, so the moves made during one write share the next.
    else if (writesUnderWay === 0 || rules.status(save.snapshot) !== 'playing') write();
    return true;
  }

  function write(kept?: Save, undoNotice?: string): void {
    const count = changes - written;
    if (count === 0) return;
    written = changes;
    writesUnderWay++;
    void saveProgress(playable, save, isKnown, kept).then((isSaved) => {
      pending.splice(0, count);
      if (--writesUnderWay === 0) write();
      if (!isSaved) host.onBehind();
      else if (undoNotice) host.onKept?.(undoNotice);
      if (isSaved) followRanking();
    });
  }

  function flush(): void {
    write();
    if (!isOver()) saveClock(playable, timed());
    report();
  }

  function report(): void {
    if (save.moves.length === movesReported) return;
    movesReported = save.moves.length;
    tell(watchers);
  }

  function tell(told: Set<Watcher>): void {
    const { id, player, snapshot, elapsed } = isOver() ? save : timed();
    for (const watcher of told) watcher({ ...playable, id, player, game: game(), state: snapshot, elapsed });
  }

  function followRanking(): void {
    if (isRanked(playable, save)) followScore(saveKey, save.id, (latest) => (ranking.value = latest));
  }

  async function isBehind(): Promise<boolean> {
    const stamp = await readStamp(saveKey);
    return stamp !== undefined && !isKnown(stamp);
  }

  /** A result on screen stays, whatever another tab does. */
  async function catchUp(): Promise<void> {
    if (!document.hidden && !isOver() && (await isBehind())) host.onBehind();
  }

  /** Saving a finished game again would send its score again. */
  function amend(change: Change): void {
    if (!isOver()) advance(timed(), change);
  }

  followRanking();

  return {
    ...{ key, opened, state, status, ranking, game, flush, isBehind },
    id: save.id,
    isCasual: seat !== undefined,
    division: rules.division(save.start),
    clock: {
      ...clock,
      setPaused(paused): void {
        clock.setPaused(paused);
        flush();
      },
    },
    isLongGame: () => !isOver() && clock.elapsed() >= LONG_GAME_MILLISECONDS,
    link: (query) => absoluteUrl(hrefOf('play', opened.address, query)),
    notes: () => save.notes,
    keepNotes: (notes) => amend({ notes }),
    rename: (player) => amend({ player }),

    play(action, undoNotice): boolean {
      const before = timed();
      if (!advance(before, { move: { ...action, at: before.elapsed }, undoNotice })) return false;
      state.value = save.snapshot;
      if (isOver()) report();
      else tell(moveWatchers);
      return true;
    },

    restart(start): void {
      flush();
      host.restart(start, save.player);
    },

    runWhileShown(): () => void {
      // Pending moves may have ended the game.
      if (isOver()) report();
      const stops = [clock.runWhileShown(flush), onRefresh(catchUp), changedElsewhere.subscribe(catchUp)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}

/** What a change alters in a save. Undefined if the rules refuse its move. */
function effectOf(change: Change, { moves, snapshot }: Save, rules: PlayRules): Partial<Save> | undefined {
  const { move, notes, player, undoNotice } = change;
  if (!move) return player === undefined ? { notes } : { player };
  const outcome = rules.apply(snapshot, move);
  if (!outcome.ok) return undefined;
  const moved = { moves: [...moves, move], snapshot: outcome.state, elapsed: move.at };
  return undoNotice ? { ...moved, isGivenUp: true } : moved;
}

const isPageHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => {
  isPageHidden.value = document.hidden;
});

interface GameClock extends Clock {
  /** Counts time while the game is on screen, calling `onStop` at each halt. Returns the way to leave the screen. */
  runWhileShown(onStop: () => void): () => void;
}

function createClock(save: Save, isPlaying: () => boolean): GameClock {
  const paused = signal(Boolean(save.paused));
  const isOnScreen = signal(false);
  const running = computed(
    () => isOnScreen.value && isPlaying() && !paused.value && !isPageHidden.value && openDialogs.value === 0,
  );
  let banked = save.elapsed;
  let runningSince: number | undefined;
  const elapsed = (): number =>
    Math.floor(banked + (runningSince === undefined ? 0 : performance.now() - runningSince));

  return {
    elapsed,
    running,
    paused,
    setPaused(value): void {
      paused.value = value;
    },
    runWhileShown(onStop): () => void {
      function settle(isRunning: boolean): void {
        const hasStopped = runningSince !== undefined && !isRunning;
        banked = elapsed();
        runningSince = isRunning ? performance.now() : undefined;
        if (hasStopped) onStop();
      }
      isOnScreen.value = true;
      const unsubscribe = running.subscribe(settle);
      return () => {
        unsubscribe();
        settle(false);
        isOnScreen.value = false;
      };
    },
  };
}

/** A game at a seat. Its session is replaced by each new deal, and when another tab has played on. */
export interface OpenGame extends Playable {
  readonly session: ReadonlySignal<GameSession>;
  playAgain(): Promise<void>;
}

/** Goes on with the game that is saved at this seat, or deals one with no form. */
export async function openGame({ opened, board }: Playable, seat: Seat): Promise<OpenGame> {
  const playable = { opened, board, seat };
  const query = seat.query ?? new URLSearchParams();
  const deal = (): Promise<unknown> =>
    board.deal(
      opened,
      board.defaultSetup({ puzzle: opened.puzzle, remembered: undefined, isCasual: true, query }),
    );
  const begin = async (start: unknown): Promise<Save> =>
    (await startSave(playable, start, seat.player ?? '')).save;

  function show(save: Save | undefined): void {
    if (save) session.value = createSession(playable, save, host);
  }
  const host: SessionHost = {
    restart: (start) => void begin(start).then(show),
    async onBehind(): Promise<void> {
      const behind = session.peek();
      const save = (await behind.isBehind()) ? await readSave(playable) : undefined;
      if (session.peek() === behind) show(save);
    },
  };

  const session = signal(
    createSession(playable, (await readSave(playable)) ?? (await begin(await deal())), host),
  );
  return { ...playable, session, playAgain: async () => show(await begin(await deal())) };
}
