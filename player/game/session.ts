import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { LONG_GAME_MILLISECONDS, type Session } from '../kinds/board.ts';
import { randomId } from '../storage/keys.ts';
import { absoluteUrl, hrefOf } from '../ui/route.ts';
import { createClock } from './clock.ts';
import { type Ranking, releaseScore } from './outbox/outbox.ts';
import { followScore } from './outbox/sending.ts';
import { type Change, effectOf, notePending, type PendingChange, pendingAfter } from './pending.ts';
import { isRanked, type Playable, readStamp, saveMove } from './save-changes.ts';
import { clocks, markUnfinished, type Save, saveKeyOf } from './saves.ts';

/** A session as the shell sees it. */
export interface SoloSession extends Session {
  /** Differs for every session, so that its view starts afresh. */
  readonly key: string;
  /** The game's, as in its save. */
  readonly id: string;
  readonly division: string;
  readonly ranking: ReadonlySignal<Ranking>;
  /** Runs the clock until the returned function is called. */
  runWhileShown(): () => void;
  /** Gives the name that a score waits for. */
  submit(player: string): Promise<void>;
  isLongGame(): boolean;
  /** Whether another tab has changed the save since this session last did. */
  isBehind(): Promise<boolean>;
  /** Stores the time played, and any move that waits for its turn. */
  saveClock(): void;
}

export interface SessionHost {
  restart: Session['restart'];
  /** A move was not saved, because another tab had changed the save first. */
  onBehind(): void;
  /** A move can be taken back. */
  onKept(notice: string): void;
}

export function createSession(playable: Playable, opening: Save, host: SessionHost): SoloSession {
  const { opened } = playable;
  const { rules } = playable.board;
  const key = randomId();
  const saveKey = saveKeyOf(opened);
  const isKnown = (stamp: string): boolean => stamp === opening.stamp || stamp.startsWith(key);
  const pending: PendingChange[] = [];
  let save = opening;
  /** How many changes there have been, how many storage has been given, and how many writes it has yet to finish. */
  let changes = 0;
  let written = 0;
  let writesUnderWay = 0;

  for (const change of pendingAfter(opening.stamp))
    advance({ ...save, elapsed: change.move?.at ?? save.elapsed }, change);

  const state = signal(save.snapshot);
  const status = computed(() => rules.status(state.value));
  const clock = createClock(
    save.elapsed,
    computed(() => status.value === 'playing'),
  );
  clock.setPaused(Boolean(save.paused));
  const ranking = signal<Ranking>({ step: 'none' });

  const timed = (): Save => ({ ...save, elapsed: clock.elapsed(), paused: clock.paused.peek() });

  function advance(before: Save, change: Change): boolean {
    const changed = effectOf(change, before, rules);
    if (!changed) return false;
    save = { ...before, ...changed, stamp: `${key}/${++changes}` };
    pending.push({ ...change, after: before.stamp });
    notePending(pending);
    // Storage can be slower than a quick hand, so the moves made during one write share the next.
    if (change.undoNotice) writeMoves(before, change.undoNotice);
    else if (writesUnderWay === 0 || rules.status(save.snapshot) !== 'playing') writeMoves();
    return true;
  }

  function writeMoves(kept?: Save, undoNotice?: string): void {
    const count = changes - written;
    if (count === 0) return;
    written = changes;
    writesUnderWay++;
    void saveMove(playable, save, isKnown, kept).then((isSaved) => {
      pending.splice(0, count);
      if (--writesUnderWay === 0) writeMoves();
      if (!isSaved) host.onBehind();
      else if (undoNotice) host.onKept(undoNotice);
      if (isSaved) followRanking();
    });
  }

  function saveClock(): void {
    writeMoves();
    const { version, stamp, elapsed, paused } = timed();
    if (status.peek() === 'playing') void clocks.write(saveKey, { version, stamp, elapsed, paused });
  }

  function followRanking(): void {
    if (!isRanked(rules, save)) return;
    followScore(saveKey, save.id, (latest) => {
      // An answer that was already on its way when the name was given must not ask for it again.
      if (latest.step !== 'needs name' || ranking.peek().step !== 'saving') ranking.value = latest;
    });
  }

  followRanking();

  return {
    key,
    id: save.id,
    opened,
    state,
    status,
    clock: {
      ...clock,
      setPaused(paused): void {
        clock.setPaused(paused);
        saveClock();
      },
    },
    ranking,
    division: rules.division(save.start),
    restart(start, options): void {
      writeMoves();
      host.restart(start, options);
    },
    saveClock,
    runWhileShown: () => clock.runWhileShown(saveClock),
    isLongGame: () => status.peek() === 'playing' && clock.elapsed() >= LONG_GAME_MILLISECONDS,
    game: () => ({ start: save.start, moves: [...save.moves] }),
    link: (query) => absoluteUrl(hrefOf('play', opened.address, query)),

    async isBehind(): Promise<boolean> {
      const stamp = await readStamp(saveKey);
      return stamp !== undefined && !isKnown(stamp);
    },

    submit(player): Promise<void> {
      ranking.value = { step: 'saving' };
      markUnfinished(opened, false);
      return releaseScore(save.id, player);
    },

    notes: () => save.notes,
    keepNotes(notes): void {
      // Saving a finished game again would send its score again.
      if (rules.status(save.snapshot) === 'playing') advance(timed(), { notes });
    },

    play(action, undoNotice): boolean {
      const before = timed();
      if (!advance(before, { move: { ...action, at: before.elapsed }, undoNotice })) return false;
      state.value = save.snapshot;
      return true;
    },
  };
}

/** What the page that hosts a game gives its frame. */
export interface FrameHost {
  /** Absent for a game that is on no leaderboard. */
  scoring?: Pick<SoloSession, 'division' | 'ranking' | 'submit'>;
  newGame?(): void;
  /** Whether the game has gone on so long that Quit asks first. */
  isLongGame(): boolean;
  /** Quit, or Continue after an ending. */
  leave(): void;
}
