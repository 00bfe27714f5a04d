/** @needs server */
// Tells a collection's site how far each named game has got. What cannot be sent waits in the browser's storage.
import type { PlayedGame, Site } from '../backend/site.ts';
import { isTemporary } from '../errors.ts';
import { PAGE } from '../storage/settings.ts';
import { openStore } from '../storage/store.ts';
import { onRefresh, refreshLater } from '../ui/refresh.ts';
import { type GameReport, watchGames, watchMoves } from './session.ts';

/** A game in progress is sent this often at most, since the site replays all of it each time. */
const INTERVAL_MS = 30_000;

const unsent = openStore('unsent games', (stored): stored is PlayedGame & { version: 1 } => {
  const { version, game } = Object(stored);
  return version === 1 && Array.isArray(game?.moves);
});

export function recordGames(site: Site): void {
  let last = { id: '', time: 0 };

  /** Resolves to false if it is worth trying again. */
  async function deliver(key: string, played: PlayedGame, stored?: Promise<void>): Promise<boolean> {
    const isDone = await site.recordGame(played).then(
      () => true,
      (error: unknown) => !isTemporary(error),
    );
    await stored;
    const { length } = played.game.moves;
    if (isDone) await unsent.change(key, (now) => (now?.game.moves.length === length ? undefined : now));
    else refreshLater();
    return isDone;
  }

  function record({ opened, seat, id: gameId, player: dealtTo, game }: GameReport): void {
    const player = seat?.player ?? dealtTo;
    // An embedded board and a preview ask no name.
    if (!opened.isRecorded || !player) return;
    last = { id: gameId, time: performance.now() };
    const played = { address: opened.address, id: opened.id, gameId, player, game };
    const key = `${PAGE}#${gameId}`;
    // Both start at once, since the page may be closing.
    void deliver(key, played, unsent.write(key, { version: 1, ...played }));
  }

  async function sendWaiting(): Promise<void> {
    for (const key of await unsent.keys(`${PAGE}#`)) {
      const waiting = await unsent.read(key);
      if (!waiting) continue;
      const { version: _, ...played } = waiting;
      if (!(await deliver(key, played))) return;
    }
  }

  watchGames(record);
  watchMoves((report) => {
    if (report.id !== last.id || performance.now() - last.time > INTERVAL_MS) record(report);
  });
  onRefresh(sendWaiting);
  void sendWaiting();
}
