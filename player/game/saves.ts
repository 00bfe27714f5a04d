// The whole story of a save. A change is first noted as pending, which takes no time and so outlasts a closing page.
// It is then stored in one transaction, but only if no other tab has changed the save since this one read it. So a
// game has one history, and the move that ends it is the only one that puts its score in the outbox.
import { type Signal, signal } from '@preact/signals';
import type { Game, Move, PlayRules } from '../../schema/game/rules.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { PlayerError } from '../errors.ts';
import type { Board } from '../kinds/board.ts';
import { PAGE, randomId, setting, sharedList } from '../storage/settings.ts';
import { openStore, type Write } from '../storage/store.ts';
import { prepareScore, sendSoon } from './outbox.ts';

/** Where a casual game is played, such as a gift or an embedded board. It is on no leaderboard. */
export interface Seat {
  /** Keeps its saves apart from all others, as "gift" does. Without it nothing is stored. */
  saves?: string;
  /** The player's name, where the page knows it. */
  player?: string;
  /** For the board's `defaultSetup`. */
  query?: URLSearchParams;
}

/** A puzzle, with the board that plays it. The ordinary game has no seat. */
export interface Playable {
  opened: OpenedPuzzle;
  board: Board;
  seat?: Seat;
}

export interface Save extends Game {
  version: 1;
  /** Stays with a game from its deal to its score. */
  id: string;
  /** Differs after every change. A tab may only change the save whose stamp it knows. */
  stamp: string;
  /** The rules that the game was dealt under. Under any others it can be finished, but not ranked. */
  rulesVersion: number;
  /** The state after the last move, so that restoring never depends on today's rules or dictionary. */
  snapshot: unknown;
  elapsed: number;
  paused?: boolean;
  player: string;
  /** The board's own, such as how the player has sorted things. */
  notes?: unknown;
  /** A move such as Reset has given the attempt up, so this game never takes the place of a kept one. */
  isGivenUp?: boolean;
  /** Where the game is played, by which it is found again once its puzzle is renamed. */
  page: string;
  address: string;
}

/** A move, new notes or a corrected name. */
export interface Change {
  move?: Move;
  notes?: unknown;
  player?: string;
  undoNotice?: string;
}

export interface PendingChange extends Change {
  /** The stamp of the save that it follows. */
  after: string;
}

type SavedClock = Pick<Save, 'version' | 'stamp' | 'elapsed' | 'paused'>;
type Stamp = Pick<Save, 'version' | 'stamp'>;

const KEPT = 'replaced games';
const MAX_UNFINISHED = 100;

const saves = openStore('saved games', isSave, KEPT);
/** For each save, the last game that was put away unfinished. */
const keptGames = openStore(KEPT, isSave);
/** The time played since the save with the same stamp. It is apart, so that a closing page can write it unchecked. */
const clocks = openStore('game clocks', (stored): stored is SavedClock => {
  return isVersion1(stored) && Number.isFinite(stored.elapsed);
});
/** A copy of each save's stamp. It is quick to check, and stays when the save has gone. */
const stamps = openStore('save stamps', (stored): stored is Stamp => isVersion1(stored));
/** Earlier releases kept the games of gifts and embedded boards here, with no id, player or address. */
const casualSaves = openStore('casual games', (stored): stored is Save => {
  return isVersion1(stored) && isSave({ player: '', ...stored });
});

const lastPending = setting<PendingChange[]>('pending moves', [], Array.isArray);

/** The addresses of puzzles with a game in progress, latest first. Exports on one host each have their own. */
export const unfinished: Signal<string[]> = sharedList(`unfinished${location.pathname}`);

/** The last save that another tab has changed. It is a new object each time. */
export const changedElsewhere: Signal<{ key?: string }> = signal({});

const otherTabs = new BroadcastChannel('puzzle-tools/v1/saves');
otherTabs.onmessage = ({ data: key }: MessageEvent<string>) => {
  changedElsewhere.value = { key };
};

/**
 * Each puzzle of a library, link of a site and gift has a save of its own, even where the pictures are the same.
 * A gift goes by its words and not its path, since it may be moved or downloaded again.
 */
export function saveKeyOf({ opened: { id, address, puzzle }, seat }: Playable): string {
  const { title, author, message } = puzzle;
  const place = backend.launch.gift
    ? JSON.stringify([address, title, author, message])
    : `${PAGE}#${address}`;
  return seat ? `${seat.saves ?? ''}/${id}/${place}` : `${id}/${place}`;
}

function isStored({ seat }: Playable): boolean {
  return !seat || seat.saves !== undefined;
}

/** Whether replacing it would throw away something that the player has done. */
export function isInProgress(rules: PlayRules, save: Save | undefined): boolean {
  return Boolean((save?.moves.length || save?.notes) && rules.status(save.snapshot) === 'playing');
}

export function isRanked({ board: { rules }, seat }: Playable, { rulesVersion, snapshot }: Save): boolean {
  const isOver = rules.status(snapshot) !== 'playing';
  return !seat && isOver && rulesVersion === rules.version && Boolean(rules.score(snapshot));
}

/** Puts a puzzle first among the unfinished, or takes it out. */
export function markUnfinished({ address }: Pick<OpenedPuzzle, 'address'>, isUnfinished: boolean): void {
  const listed = unfinished.peek();
  if (isUnfinished ? listed[0] === address : !listed.includes(address)) return;
  const others = listed.filter((other) => other !== address);
  unfinished.value = isUnfinished ? [address, ...others].slice(0, MAX_UNFINISHED) : others;
}

/** The puzzle's saved game. One that is stored as an earlier release or an earlier name had it is moved here first. */
export async function readSave(playable: Playable): Promise<Save | undefined> {
  if (!isStored(playable)) return undefined;
  const key = saveKeyOf(playable);
  const save = await readAt(playable, key);
  if (save) return save;
  await (playable.seat ? adoptCasual(playable) : adoptRenamed(playable));
  return readAt(playable, key);
}

/** The game that was last replaced, quit or reset. */
export function readKept(playable: Playable): Promise<Save | undefined> {
  return keptGames.read(saveKeyOf(playable), (stored) => suits(playable, stored));
}

export async function readStamp(key: string): Promise<string | undefined> {
  return (await stamps.read(key))?.stamp;
}

async function readAt(playable: Playable, key: string): Promise<Save | undefined> {
  const [save, clock] = await Promise.all([
    saves.read(key, (stored) => suits(playable, stored)),
    clocks.read(key),
  ]);
  return save && clock && clock.stamp === save.stamp ? { ...save, ...clock } : save;
}

export function notePending(playable: Playable, changes: PendingChange[]): void {
  if (isStored(playable)) lastPending.value = [...changes];
}

/** The changes that never reached the save with this stamp. */
export function pendingAfter(stamp: string): PendingChange[] {
  const changes = lastPending.peek();
  const first = changes.findIndex(({ after }) => after === stamp);
  return first < 0 ? [] : changes.slice(first);
}

export function saveClock(playable: Playable, { version, stamp, elapsed, paused }: Save): void {
  if (isStored(playable)) void clocks.write(saveKeyOf(playable), { version, stamp, elapsed, paused });
}

/** Stores a game that has moved on, unless its stamp is not known to this tab. `kept` is a game to go back to. */
export function saveProgress(
  playable: Playable,
  save: Save,
  isKnown: (stamp: string) => boolean,
  kept?: Save,
): Promise<boolean> {
  const key = saveKeyOf(playable);
  const { rules, unranked } = playable.board;
  // An ending shows the solution, which is also that of an earlier attempt at the same deal.
  if (save.isGivenUp && unranked && rules.status(save.snapshot) !== 'playing') {
    void keptGames.change(key, (other) =>
      other?.id === save.id
        ? { ...other, start: unranked(other.start), snapshot: unranked(other.snapshot) }
        : other,
    );
  }
  const writes = kept ? [keptGames.prepare(key, kept)] : [];
  if (isRanked(playable, save)) writes.push(prepareScore(playable.opened, save, key));
  return commit(playable, key, isKnown, save, writes).finally(() => isRanked(playable, save) && sendSoon());
}

/** Starts a game in place of whichever is saved, and says whether that one was kept. */
export async function startSave(
  playable: Playable,
  start: unknown,
  player: string,
): Promise<{ save: Save; hasKept: boolean }> {
  const rulesVersion = playable.board.rules.version;
  const fresh = { version: 1 as const, rulesVersion, start, moves: [], snapshot: start, elapsed: 0, player };
  const save = stamped(playable, { ...fresh, id: randomId() });
  return { save, hasKept: await replace(playable, () => ({ next: save })) };
}

/** Puts the game with this id away, and says whether it was kept. A game that another tab has started stays. */
export function closeSave(playable: Playable, id: string): Promise<boolean> {
  return replace(playable, (saved) => (saved?.id === id ? {} : undefined));
}

/** Goes back to the kept game. The game in hand is kept in its turn. */
export async function restoreSave(playable: Playable): Promise<void> {
  await replace(playable, (_, kept) => kept && { next: stamped(playable, kept), isRestored: true });
}

/** `choose` gets the games that are stored now, and is asked again if another tab gets in between. */
async function replace(
  playable: Playable,
  choose: (saved?: Save, kept?: Save) => { next?: Save; isRestored?: boolean } | undefined,
): Promise<boolean> {
  if (!isStored(playable)) return false;
  const { board, seat } = playable;
  const key = saveKeyOf(playable);
  for (;;) {
    const [known, saved, kept] = await Promise.all([
      readStamp(key),
      readAt(playable, key),
      readKept(playable),
    ]);
    const choice = choose(saved, kept);
    if (!choice) return false;
    const isWorthKeeping =
      saved !== undefined && isInProgress(board.rules, saved) && !board.forfeit?.(saved.snapshot);
    const hasKept = isWorthKeeping && !seat && !(saved.isGivenUp && kept && !choice.isRestored);
    const writes = hasKept || choice.isRestored ? [keptGames.prepare(key, hasKept ? saved : undefined)] : [];
    if (await commit(playable, key, (stamp) => stamp === known, choice.next, writes)) return hasKept;
  }
}

/** Makes `save` this puzzle's save, together with the `others`, if the stamp at `guard` is known. */
async function commit(
  playable: Playable,
  guard: string,
  isKnown: (stamp: string) => boolean,
  save: Save | undefined,
  others: Write[],
): Promise<boolean> {
  if (!isStored(playable)) return true;
  const stamp = save?.stamp ?? randomId();
  const writes = [
    ...others,
    saves.prepare(saveKeyOf(playable), save),
    stamps.prepare(guard, { version: 1, stamp }),
  ];
  if (!(await stamps.writeIf(guard, (stored) => !stored || isKnown(stored.stamp), writes))) return false;
  if (!playable.seat) markUnfinished(playable.opened, isInProgress(playable.board.rules, save));
  otherTabs.postMessage(guard);
  return true;
}

function stamped({ opened: { address } }: Playable, save: Omit<Save, 'stamp' | 'page' | 'address'>): Save {
  return { ...save, stamp: randomId(), page: PAGE, address };
}

/** Takes over a save of the first release, which went by identity alone, or of this puzzle under an earlier name. */
async function adoptRenamed(playable: Playable): Promise<void> {
  const { opened } = playable;
  const key = saveKeyOf(playable);
  for (const from of await saves.keys(opened.id)) {
    const known = await readStamp(from);
    const found = await readAt(playable, from);
    const isFirstRelease = from === opened.id;
    if (!found || !(isFirstRelease || (await isRenamed(found, opened)))) continue;
    const save = stamped(playable, isFirstRelease ? { ...found, id: randomId() } : found);
    const writes = [
      saves.prepare(from),
      clocks.prepare(from),
      stamps.prepare(key, { version: 1, stamp: save.stamp }),
    ];
    // The first release kept a finished game only until its score was sent.
    if (isFirstRelease && isRanked(playable, save)) writes.push(prepareScore(opened, save, key));
    await commit(playable, from, (stamp) => stamp === known, save, writes);
    sendSoon();
    return;
  }
}

async function isRenamed({ page, address }: Save, opened: OpenedPuzzle): Promise<boolean> {
  if (page !== PAGE || opened.fromDisk || address.startsWith('disk/')) return false;
  return backend.openPuzzle(address).then(
    (other) => other.id !== opened.id || other.address !== address,
    (error: unknown) => error instanceof PlayerError && !error.traits.isTemporary,
  );
}

async function adoptCasual(playable: Playable): Promise<void> {
  const key = saveKeyOf(playable);
  const found = await casualSaves.read(key, (stored) => suits(playable, stored));
  if (!found) return;
  // It keeps its stamp, which any pending moves follow.
  const save = { ...stamped(playable, { ...found, id: randomId(), player: '' }), stamp: found.stamp };
  await commit(playable, key, () => false, save, [casualSaves.prepare(key)]);
}

/** A save that its rules cannot read would stop the puzzle from ever opening again. */
function suits({ board: { rules } }: Playable, { start, snapshot }: Save): boolean {
  try {
    return Boolean(rules.division(start) && rules.status(snapshot));
  } catch {
    return false;
  }
}

function isVersion1(stored: unknown): stored is Partial<Save> {
  return (stored as Partial<Save> | null)?.version === 1;
}

/** It checks only what the first release stored too. */
function isSave(stored: unknown): stored is Save {
  return (
    isVersion1(stored) &&
    Array.isArray(stored.moves) &&
    Number.isFinite(stored.rulesVersion) &&
    Number.isFinite(stored.elapsed) &&
    typeof stored.player === 'string' &&
    stored.start instanceof Object &&
    stored.snapshot instanceof Object
  );
}
