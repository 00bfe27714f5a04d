// The game of a gift or an embedded board. It starts with no form and is on no leaderboard, so it has a save of its
// own, which never meets that of the same puzzle's ordinary game.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Session } from '../../kinds/board.ts';
import { randomId } from '../../storage/keys.ts';
import { openStore } from '../../storage/store.ts';
import { absoluteUrl, hrefOf } from '../../ui/route.ts';
import { createClock } from '../clock.ts';
import { type Change, effectOf, notePending, type PendingChange, pendingAfter } from '../pending.ts';
import type { Playable } from '../save-changes.ts';
import { type Save, saveKeyOf, suits } from '../saves.ts';

export interface CasualSession extends Session {
  /** Differs for every session, so that its view starts afresh. */
  readonly key: string;
  /** Runs the clock, and follows other tabs, until the returned function is called. */
  runWhileShown(): () => void;
}

export interface CasualGame extends Playable {
  readonly session: ReadonlySignal<CasualSession>;
  playAgain(): Promise<void>;
}

type CasualSave = Omit<Save, 'id' | 'page' | 'address' | 'player'>;

const saves = openStore<CasualSave>('casual games', isProgress);

/** Goes on with the game that is saved under `use`, such as "gift", or deals one. Without `use` nothing is saved. */
export async function openCasualGame({ opened, board }: Playable, use?: string): Promise<CasualGame> {
  const { rules } = board;
  const saveKey = use && `${use}/${saveKeyOf(opened)}`;
  const read = async (): Promise<CasualSave | undefined> =>
    saveKey ? saves.read(saveKey, (stored) => suits(rules, stored)) : undefined;

  function deal(): Promise<unknown> {
    const context = {
      puzzle: opened.puzzle,
      remembered: undefined,
      isCasual: true,
      query: new URLSearchParams(),
    };
    return board.deal(opened, board.defaultSetup(context));
  }

  function fresh(start: unknown): CasualSave {
    return {
      version: 1,
      rulesVersion: rules.version,
      start,
      moves: [],
      snapshot: start,
      elapsed: 0,
      stamp: randomId(),
    };
  }

  function restart(start: unknown): void {
    const save = fresh(start);
    if (saveKey) void saves.write(saveKey, save);
    session.value = createSession(save);
  }

  function createSession(opening: CasualSave): CasualSession {
    const key = randomId();
    let save = opening;
    let changes = 0;
    const pending: PendingChange[] = [];
    for (const change of pendingAfter(opening.stamp)) advance(change);

    const state = signal(save.snapshot);
    const status = computed(() => rules.status(state.value));
    const clock = createClock(
      save.elapsed,
      computed(() => status.value === 'playing'),
    );
    const isKnown = ({ stamp }: CasualSave): boolean => stamp === opening.stamp || stamp.startsWith(key);

    /** Where another tab has played on, its game takes the place of this one. */
    function follow(stored: CasualSave | undefined): void {
      if (stored && !isKnown(stored) && session.peek().key === key) session.value = createSession(stored);
    }

    function advance(change: Change): boolean {
      const changed = effectOf(change, save, rules);
      if (!changed) return false;
      if (saveKey) pending.push({ ...change, after: save.stamp });
      save = { ...save, ...changed, stamp: `${key}/${++changes}` };
      return true;
    }

    function keep(): void {
      if (!saveKey || (save.moves.length === 0 && !save.notes)) return;
      const latest = { ...save, elapsed: clock.elapsed() };
      if (pending.length > 0) notePending(pending);
      void saves
        .change(saveKey, (stored) => (!stored || isKnown(stored) ? latest : stored))
        .then((stored) => {
          if (latest.stamp === save.stamp) pending.length = 0;
          follow(stored);
        });
    }

    if (pending.length > 0) keep();

    return {
      ...{ key, opened, state, status, clock, restart },
      isCasual: true,
      game: () => ({ start: save.start, moves: [...save.moves] }),
      link: (query) => absoluteUrl(hrefOf('play', opened.address, query)),

      notes: () => save.notes,
      keepNotes(notes): void {
        advance({ notes });
        keep();
      },

      play(action): boolean {
        if (!advance({ move: { ...action, at: clock.elapsed() } })) return false;
        keep();
        state.value = save.snapshot;
        return true;
      },

      runWhileShown(): () => void {
        const stopClock = clock.runWhileShown(keep);
        const stopFollowing = clock.running.subscribe((isRunning) => isRunning && void read().then(follow));
        return () => {
          stopFollowing();
          stopClock();
        };
      },
    };
  }

  const session = signal(createSession((await read()) ?? fresh(await deal())));
  return { opened, board, session, playAgain: async () => restart(await deal()) };
}

function isProgress(stored: unknown): stored is CasualSave {
  const save = stored as Partial<CasualSave> | null;
  return (
    save?.version === 1 &&
    Array.isArray(save.moves) &&
    Number.isFinite(save.elapsed) &&
    typeof save.stamp === 'string'
  );
}
