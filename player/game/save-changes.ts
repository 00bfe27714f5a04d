// Every change to a save is one transaction, made only if no other tab has changed the save since this one read it.
// So a game has one history, and the move that ends it is also the only one that puts its score in the outbox.

import type { PlayRules } from '../../schema/game/rules.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import type { Board } from '../kinds/board.ts';
import { PAGE, randomId } from '../storage/keys.ts';
import { playerName } from '../storage/settings.ts';
import { openStore, type Store, type Write } from '../storage/store.ts';
import { t } from '../ui/language/messages.ts';
import { additions, OUTBOX, releaseScore, unsentScores } from './outbox/outbox.ts';
import {
  isInProgress,
  markUnfinished,
  type Progress,
  readSave,
  replacedGames,
  type Save,
  saveKeyOf,
  saves,
} from './saves.ts';

/** A puzzle, with the board that plays it. */
export interface Playable {
  opened: OpenedPuzzle;
  board: Board;
}

interface Stamp {
  version: 1;
  stamp: string;
}

/** After this long, a score that still waits for a name is sent under the last one. */
const NAME_WAIT_MS = 60 * 60_000;

/** A copy of each save's stamp. It is quick to check, and stays when the save has gone. */
export const stamps: Store<Stamp> = openStore('save stamps', (stored): stored is Stamp => {
  return (stored as Partial<Stamp> | null)?.version === 1;
});

/** Tabs tell each other the key of a save that has changed. */
export const otherTabs: BroadcastChannel = new BroadcastChannel('puzzle-tools/v1/saves');

export async function readStamp(key: string): Promise<string | undefined> {
  return (await stamps.read(key))?.stamp;
}

export function isRanked(rules: PlayRules, { rulesVersion, snapshot }: Progress): boolean {
  return (
    rules.status(snapshot) !== 'playing' && rulesVersion === rules.version && Boolean(rules.score(snapshot))
  );
}

/** Stores a move, unless the save has a stamp that this tab does not know. `kept` is a game to go back to. */
export function saveMove(
  playable: Playable,
  save: Save,
  isKnown: (stamp: string) => boolean,
  kept?: Save,
): Promise<boolean> {
  const key = saveKeyOf(playable.opened);
  return commit(playable, key, isKnown, save, kept ? [replacedGames.prepare(key, kept)] : []);
}

/** Starts a game in place of whichever is saved. That is kept if it was in progress, unless it has `discardedId`. */
export async function startSave(
  playable: Playable,
  start: unknown,
  discardedId?: string,
): Promise<{ save: Save; hasKept: boolean }> {
  const fresh = { start, moves: [], snapshot: start, elapsed: 0, player: lastName() };
  const rulesVersion = playable.board.rules.version;
  const save = stamped(playable, { version: 1, rulesVersion, ...fresh }, randomId());
  const { hasKept } = await replaceSave(playable, async () => ({ next: save, discardedId }));
  return { save, hasKept };
}

/** Puts the game with this id away, and says whether it was kept. A game that another tab has started stays. */
export async function closeSave(playable: Playable, id: string): Promise<boolean> {
  return (await replaceSave(playable, async (saved) => (saved?.id === id ? {} : undefined))).hasKept;
}

type Choice = { next?: Save; isRestored?: boolean; discardedId?: string } | undefined;

/** `choose` gets the game that is saved now, and is asked again if another tab gets in between. */
export async function replaceSave(
  playable: Playable,
  choose: (saved: Save | undefined) => Promise<Choice>,
): Promise<{ hasKept: boolean }> {
  const { opened, board } = playable;
  const key = saveKeyOf(opened);
  for (;;) {
    const [known, saved] = await Promise.all([readStamp(key), readSave(opened, board.rules)]);
    const choice = await choose(saved);
    if (!choice) return { hasKept: false };
    const hasKept = isInProgress(board.rules, saved) && saved?.id !== choice.discardedId;
    const writes =
      hasKept || choice.isRestored ? [replacedGames.prepare(key, hasKept ? saved : undefined)] : [];
    if (!(await commit(playable, key, (stamp) => stamp === known, choice.next, writes))) continue;
    if (saved && isRanked(board.rules, saved)) await releaseScore(saved.id, lastName());
    return { hasKept };
  }
}

/** Makes `save` this puzzle's save, if the stamp at `guard` is known, and renews that stamp. */
export async function commit(
  { opened, board }: Playable,
  guard: string,
  isKnown: (stamp: string) => boolean,
  save: Save | undefined,
  others: Write[],
  mayScore = true,
): Promise<boolean> {
  const key = saveKeyOf(opened);
  const stamp = save?.stamp ?? randomId();
  const writes = [...others, saves.prepare(key, save), stamps.prepare(guard, { version: 1, stamp })];
  const scores = save && mayScore && isRanked(board.rules, save);
  if (scores) writes.push(queueScore({ opened, board }, save));
  if (!(await stamps.writeIf(guard, (stored) => !stored || isKnown(stored.stamp), writes))) return false;
  markUnfinished(opened, isInProgress(board.rules, save) || Boolean(scores && board.asksNameAtEnd));
  if (scores) additions.value++;
  otherTabs.postMessage(guard);
  return true;
}

function queueScore({ opened, board }: Playable, { id, player, start, moves }: Save): Write {
  const { imageUrl: _, ...storable } = opened;
  const time = Date.now();
  return unsentScores.prepare(OUTBOX + id, {
    version: 1,
    id,
    opened: storable,
    player,
    game: { start, moves },
    saveKey: saveKeyOf(opened),
    time,
    heldUntil: board.asksNameAtEnd ? time + NAME_WAIT_MS : undefined,
  });
}

export function stamped({ opened: { address } }: Playable, progress: Progress, id: string): Save {
  return { ...progress, id, stamp: randomId(), page: PAGE, address };
}

function lastName(): string {
  return playerName.peek() || t.shell.defaultName;
}
