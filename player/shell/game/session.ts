import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { OpenedPuzzle, Placing } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { report } from '../../errors/report.ts';
import type { Board, Session } from '../../kinds/board.ts';
import { playerName } from '../../storage/settings.ts';
import { absoluteUrl, hrefOf } from '../../ui/route.ts';
import { createClock } from './clock.ts';
import { claimSave, notePlay, ownsSave, removeSave, type Save, writeSave } from './saves.ts';

/** Where a game stands with the leaderboard. */
export type Ranking =
  { step: 'none' | 'needs name' | 'sending' | 'failed' } | { step: 'placed'; placing: Placing };

/** A game this long is never thrown away without a question. */
export const LONG_GAME_MILLISECONDS = 3 * 60_000;

/** A session as the shell sees it. */
export interface SoloSession extends Session {
  /** Differs for every game, so that its view starts afresh. */
  readonly key: number;
  readonly division: string;
  readonly ranking: ReadonlySignal<Ranking>;
  /** Runs the clock until the returned function is called. */
  runWhileShown(): () => void;
  submit(player?: string): Promise<void>;
  isLongGame(): boolean;
  /** Ends the game for good and drops its save. A score that still waits for a name goes in under the last one. */
  discard(): void;
}

let gamesStarted = 0;

export function createSession(
  opened: OpenedPuzzle,
  { rules, asksNameAtEnd }: Board,
  save: Save,
  restart: Session['restart'],
): SoloSession {
  const moves = [...save.moves];
  const state = signal(save.snapshot);
  const status = computed(() => rules.status(state.value));
  const clock = createClock(
    save.elapsed,
    computed(() => status.value === 'playing'),
  );
  const ranking = signal<Ranking>({ step: 'none' });
  let { player } = save;
  let isDiscarded = false;

  function store(): void {
    if (!isDiscarded && ownsSave(opened))
      void writeSave(opened, { ...save, moves, snapshot: state.peek(), elapsed: clock.elapsed() });
  }

  function discard(): void {
    if (ranking.peek().step === 'needs name') void submit(playerName.peek() || 'Player');
    if (!isDiscarded && ownsSave(opened)) void removeSave(opened);
    isDiscarded = true;
  }

  async function submit(name = player): Promise<void> {
    player = name;
    ranking.value = { step: 'sending' };
    try {
      const placing = await backend.submitScore(opened, player, { start: save.start, moves });
      ranking.value = { step: 'placed', placing };
      discard();
    } catch (error) {
      // The save stays, so the score is sent again when the puzzle is next opened.
      ranking.value = { step: 'failed' };
      report(error);
    }
  }

  function rankIfEnded(): void {
    if (status.peek() === 'playing') return;
    if (save.rulesVersion !== rules.version || !rules.score(state.peek())) discard();
    else if (asksNameAtEnd) ranking.value = { step: 'needs name' };
    else void submit();
  }

  /** Called when the game is opened and after each move. */
  function record(): void {
    if (isDiscarded) return;
    claimSave(opened);
    notePlay(opened, { moves });
    store();
    rankIfEnded();
  }

  record();

  return {
    key: ++gamesStarted,
    opened,
    state,
    status,
    clock,
    ranking,
    division: rules.division(save.start),
    restart,
    submit,
    discard,
    isLongGame: () => status.peek() === 'playing' && clock.elapsed() >= LONG_GAME_MILLISECONDS,
    runWhileShown: () => clock.runWhileShown(store),
    game: () => ({ start: save.start, moves: [...moves] }),
    link: (query) => absoluteUrl(hrefOf('play', opened.address, query)),
    play(action): boolean {
      const move = { ...action, at: clock.elapsed() };
      const outcome = rules.apply(state.peek(), move);
      if (!outcome.ok) return false;
      moves.push(move);
      state.value = outcome.state;
      record();
      return true;
    },
  };
}

/** What the page that hosts a game gives its frame. */
export interface FrameHost {
  /** Absent for a game that is on no leaderboard. */
  scoring?: {
    division: string;
    ranking: ReadonlySignal<Ranking>;
    submit(player?: string): Promise<void>;
  };
  newGame?(): void;

  /** Whether the game has gone on so long that Quit asks first. */
  isLongGame(): boolean;
  /** Quit, or Continue after an ending. */
  leave(): void;
}
