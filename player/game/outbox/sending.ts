import { signal } from '@preact/signals';
import { backend } from '../../backend/connect.ts';
import { openStore } from '../../storage/store.ts';
import {
  clearNotices,
  describe,
  NETWORK,
  PlayerError,
  problems,
  reasonFor,
  report,
  show,
} from '../../ui/errors.ts';
import { additions, OUTBOX, type Ranking, type UnsentScore, unsentReports, unsentScores } from './outbox.ts';

/** What became of the latest ranked game of a save. */
interface Receipt {
  version: 1;
  id: string;
  time: number;
  entryId: string;
  place: number;
  size: number;
}

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
/** A refused score is offered once a visit for this long: its puzzle may come back, or its library be served again. */
const REFUSED_LIFE_MS = 30 * 24 * 60 * 60_000;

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
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;
let round = Promise.resolve();
let isRoundQueued = false;

/** Sends what is in the outbox now, and whatever joins it or could not be sent, for as long as the page lasts. */
export function keepSending(): void {
  additions.subscribe(sendSoon);
  addEventListener('online', sendSoon);
  document.addEventListener('visibilitychange', () => document.hidden || sendSoon());
  otherTabs.onmessage = () => changes.value++;
  // Any answer from the server takes that notice down.
  let wasOffline = false;
  problems.subscribe((shown) => {
    const isOffline = shown.some(({ location }) => location === NETWORK);
    if (wasOffline && !isOffline) sendSoon();
    wasOffline = isOffline;
  });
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
  if (unsent) return { step: isHeld(unsent) ? 'needs name' : delayed.has(key) ? 'waiting' : 'saving' };
  const receipt = await receipts.read(saveKey);
  return { step: 'saved', placing: receipt?.id === id ? receipt : undefined };
}

function isHeld({ heldUntil = 0 }: UnsentScore): boolean {
  return heldUntil > Date.now();
}

function announceChange(): void {
  changes.value++;
  otherTabs.postMessage(null);
}

/** Rounds never overlap in one tab. Two tabs may send the same thing, and the backend then keeps it once. */
function sendSoon(): void {
  if (isRoundQueued) return;
  isRoundQueued = true;
  round = round.then(sendAll).catch(show);
}

async function sendAll(): Promise<void> {
  isRoundQueued = false;
  clearTimeout(retry);
  const unsent = await Promise.all(
    (await unsentScores.keys(OUTBOX)).map(async (key) => ({ key, score: await unsentScores.read(key) })),
  );
  let isDone = true;
  // Of two equal scores the earlier ranks higher.
  for (const { key, score } of unsent.sort((a, b) => (a.score?.time ?? 0) - (b.score?.time ?? 0))) {
    if (score && !isHeld(score) && !refused.has(key) && !(await sendScore(key, score))) isDone = false;
  }
  if (!(await sendReports())) isDone = false;
  if (!isDone) retry = setTimeout(sendSoon, retryMs);
  retryMs = isDone ? FIRST_RETRY_MS : Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** Resolves to false if it is worth trying again soon. */
async function sendScore(key: string, score: UnsentScore): Promise<boolean> {
  try {
    const { entryId, leaderboard } = await backend.submitScore(score);
    const { id, time, saveKey } = score;
    const place = leaderboard.findIndex((entry) => entry.id === entryId) + 1;
    const receipt: Receipt = { version: 1, id, time, entryId, place, size: leaderboard.length };
    await receipts.change(saveKey, (other) => (other && other.time > time ? other : receipt));
    await unsentScores.remove(key);
    clearFailure(key);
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
    announceChange();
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

function isTemporary(error: unknown): boolean {
  return !(error instanceof PlayerError) || Boolean(error.traits.isTemporary);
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
