// Scores and errors wait here, in the browser's storage, until the backend has them.
import { signal } from '@preact/signals';
import type { Problem } from '../../schema/api/responses.ts';
import type { Game } from '../../schema/game/rules.ts';
import type { Coded } from '../../schema/messages/coded.ts';
import type { FinishedGame, LogEntry, OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { clearNotices, describe, isTemporary, NETWORK, reasonFor, report, show } from '../errors.ts';
import { PAGE, randomId } from '../storage/settings.ts';
import { openStore, type Write } from '../storage/store.ts';
import { onRefresh, refresh, refreshLater } from '../ui/refresh.ts';

/** A finished game that the leaderboard does not have yet. It is apart from the save, and outlasts it. */
interface UnsentScore extends FinishedGame {
  version: 1;
  /** The key of the game's save, under which its receipt is kept. */
  saveKey: string;
  /** When the game ended, in milliseconds since 1970. */
  time: number;
  /** Why the backend would not take it, the last time that it was offered. */
  refusal?: string;
  /** The same, with its code. */
  reason?: Coded;
}

interface UnsentReport extends LogEntry {
  version: 1;
}

/** What became of the latest ranked game of a save. */
interface Receipt {
  version: 1;
  id: string;
  time: number;
  entryId: string;
  place: number;
  size: number;
}

/** Where a game stands with the leaderboard. A `place` of 0 is outside the top `size`. */
export type Ranking =
  | { step: 'none' | 'saving' | 'waiting' }
  | { step: 'refused'; reason: Partial<Coded> }
  | { step: 'saved'; placing?: { entryId: string; place: number; size: number } };

/** Each page sends only its own, since another export may lack the rules that a score needs. */
const OUTBOX = `${PAGE}#`;
/** Keeps a long spell offline from filling the storage that games need. */
const MAX_UNSENT_REPORTS = 200;
/** A refused score is offered once a visit for this long: its puzzle may come back, or its library be served again. */
const REFUSED_LIFE_MS = 30 * 24 * 60 * 60_000;

const unsentScores = openStore('unsent scores', (stored): stored is UnsentScore => {
  const score = stored as Partial<UnsentScore> | null;
  return score?.version === 1 && score.opened instanceof Object && score.game instanceof Object;
});

const unsentReports = openStore('unsent errors', (stored): stored is UnsentReport => {
  const entry = stored as Partial<UnsentReport> | null;
  return entry?.version === 1 && typeof entry.cause === 'string' && typeof entry.location === 'string';
});

const receipts = openStore('score receipts', (stored): stored is Receipt => {
  return (stored as Partial<Receipt> | null)?.version === 1;
});

/** Rises whenever `readRanking` may have a new answer. */
const changes = signal(0);
const otherTabs = new BroadcastChannel('puzzle-tools/v1/outbox');
/** By key: the scores that this visit has failed to send, and those that it has had refused. */
const delayed = new Set<string>();
const refused = new Set<string>();
/** The last failure of each thing that is waiting, so that it is shown once and cleared when it is over. */
const failures = new Map<string, string>();
/** Absent until there is a backend to send to. */
let round: Promise<void> | undefined;
let isRoundQueued = false;
let lastTime = 0;

/** The write that puts a finished game in the outbox, to be made together with its last move. */
export function prepareScore(
  { imageUrl: _, ...opened }: OpenedPuzzle,
  { id, player, start, moves }: Game & Pick<FinishedGame, 'id' | 'player'>,
  saveKey: string,
): Write {
  const score = { id, opened, player, game: { start, moves }, saveKey, time: Date.now() };
  return unsentScores.prepare(OUTBOX + id, { version: 1, ...score });
}

export async function queueReport(entry: Problem): Promise<void> {
  // A log knows an entry that it has already by its time and words, so no two may share a time.
  lastTime = Math.max(Date.now(), lastTime + 1);
  const time = lastTime;
  if ((await unsentReports.keys(OUTBOX)).length >= MAX_UNSENT_REPORTS) return;
  await unsentReports.write(`${OUTBOX}${time}/${randomId()}`, { version: 1, ...entry, time });
  sendSoon();
}

/** Sends what is in the outbox now, and at each refresh whatever could not be sent. */
export function keepSending(): void {
  round = Promise.resolve();
  onRefresh(sendSoon);
  sendSoon();
  otherTabs.onmessage = ({ data: wasSent }: MessageEvent<boolean>) => {
    changes.value++;
    if (wasSent) refresh();
  };
}

/** Rounds never overlap in one tab. Two tabs may send the same thing, and the backend then keeps it once. */
export function sendSoon(): void {
  if (!round || isRoundQueued) return;
  isRoundQueued = true;
  round = round.then(sendAll).catch(show);
}

/** Tells `onRanking` how a game that was put in the outbox stands, now and after each change, until it is saved. */
export function followScore(saveKey: string, id: string, onRanking: (ranking: Ranking) => void): void {
  let isSaved = false;
  const stop = changes.subscribe(async () => {
    const ranking = await readRanking(saveKey, id);
    if (isSaved) return;
    isSaved = ranking.step === 'saved';
    if (isSaved) stop();
    onRanking(ranking);
  });
}

async function readRanking(saveKey: string, id: string): Promise<Ranking> {
  const key = OUTBOX + id;
  const unsent = await unsentScores.read(key);
  if (unsent?.refusal) return { step: 'refused', reason: unsent.reason ?? { message: unsent.refusal } };
  if (unsent) return { step: delayed.has(key) ? 'waiting' : 'saving' };
  const receipt = await receipts.read(saveKey);
  return { step: 'saved', placing: receipt?.id === id ? receipt : undefined };
}

async function sendAll(): Promise<void> {
  isRoundQueued = false;

  const unsent = await Promise.all(
    (await unsentScores.keys(OUTBOX)).map(async (key) => ({ key, score: await unsentScores.read(key) })),
  );
  let isDone = true;
  // Of two equal scores the earlier ranks higher.
  for (const { key, score } of unsent.sort((a, b) => (a.score?.time ?? 0) - (b.score?.time ?? 0))) {
    if (score && !refused.has(key) && !(await sendScore(key, score))) isDone = false;
  }
  if (!(await sendReports())) isDone = false;
  if (!isDone) refreshLater();
}

/** Resolves to false if it is worth trying again soon. */
async function sendScore(key: string, score: UnsentScore): Promise<boolean> {
  let wasSent = false;
  try {
    const { entryId, leaderboard } = await backend.submitScore(score);
    const { id, time, saveKey } = score;
    const place = leaderboard.findIndex((entry) => entry.id === entryId) + 1;
    const receipt: Receipt = { version: 1, id, time, entryId, place, size: leaderboard.length };
    await receipts.change(saveKey, (other) => (other && other.time > time ? other : receipt));
    await unsentScores.remove(key);
    clearFailure(key);
    wasSent = true;
    refresh();
    return true;
  } catch (error) {
    if (!isTemporary(error)) {
      await refuse(key, score, error);
      return true;
    }
    delayed.add(key);
    if (isNewFailure(key, error)) report(error);
    return false;
  } finally {
    changes.value++;
    otherTabs.postMessage(wasSent);
  }
}

async function refuse(key: string, score: UnsentScore, error: unknown): Promise<void> {
  refused.add(key);
  if (!score.refusal) report(error);
  const isStale = score.refusal && Date.now() - score.time > REFUSED_LIFE_MS;
  const why = { refusal: describe(error).cause, reason: reasonFor(error) };
  await unsentScores.change(key, (unsent) => (unsent && !isStale ? { ...unsent, ...why } : undefined));
}

/** Stops at the first that has to wait, so that the log keeps their order. */
async function sendReports(): Promise<boolean> {
  for (const key of await unsentReports.keys(OUTBOX)) {
    const entry = await unsentReports.read(key);
    try {
      if (entry) await backend.logError(entry);
      clearFailure('log');
    } catch (error) {
      // Whatever needed the server has said already that it is away.
      if (describe(error).location !== NETWORK && isNewFailure('log', error)) show(error);
      if (isTemporary(error)) return false;
    }
    await unsentReports.remove(key);
  }
  return true;
}

function isNewFailure(key: string, error: unknown): boolean {
  const { location } = describe(error);
  if (failures.get(key) === location) return false;
  clearFailure(key);
  failures.set(key, location);
  return true;
}

function clearFailure(key: string): void {
  const location = failures.get(key);
  if (location) clearNotices(location);
  failures.delete(key);
}
