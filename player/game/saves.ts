import type { Signal } from '@preact/signals';
import type { Game, PlayRules } from '../../schema/game/rules.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { PAGE } from '../storage/keys.ts';
import { sharedList } from '../storage/settings.ts';
import { openStore, type Store } from '../storage/store.ts';

/** The first release stored only these, under the puzzle's identity alone. */
export interface Progress extends Game {
  version: 1;
  /** The rules that the game was dealt under. Under any others it can be finished, but not ranked. */
  rulesVersion: number;
  /** The state after the last move, so that restoring never depends on today's rules or dictionary. */
  snapshot: unknown;
  elapsed: number;
  player: string;
  /** The board's own, such as how the player has sorted things. */
  notes?: unknown;
}

export interface Save extends Progress {
  /** Stays with a game from its deal to its score. */
  id: string;
  /** Differs after every change. A tab may only change the save whose stamp it knows. */
  stamp: string;
  paused?: boolean;
  /** Where the game is played, by which it is found again once its puzzle is renamed. */
  page: string;
  address: string;
}

/** The time played since the save with this stamp. It is apart, so that a closing page can write it unchecked. */
export interface SavedClock extends Pick<Save, 'version' | 'stamp' | 'elapsed' | 'paused'> {}

const REPLACED = 'replaced games';

export const saves: Store<Save> = openStore('saved games', isSave, REPLACED);
/** For each save, the last game that was put away unfinished. */
export const replacedGames: Store<Save> = openStore(REPLACED, isSave);
export const clocks: Store<SavedClock> = openStore('game clocks', (stored): stored is SavedClock => {
  const clock = stored as Partial<SavedClock> | null;
  return clock?.version === 1 && Number.isFinite(clock.elapsed);
});

/** The addresses of puzzles with a game in progress, latest first. Exports on one host each have their own. */
export const unfinished: Signal<string[]> = sharedList(`unfinished${location.pathname}`);

const MAX_UNFINISHED = 100;

/**
 * Each puzzle of a library, link of a site and gift has a save of its own, even where the pictures are the same.
 * A gift goes by its words and not its path, since it may be moved or downloaded again.
 */
export function saveKeyOf({ id, address, puzzle }: OpenedPuzzle): string {
  const { title, author, message } = puzzle;
  return `${id}/${backend.launch.gift ? JSON.stringify([address, title, author, message]) : `${PAGE}#${address}`}`;
}

export async function readSave(opened: OpenedPuzzle, rules: PlayRules): Promise<Save | undefined> {
  const key = saveKeyOf(opened);
  const [save, clock] = await Promise.all([
    saves.read(key, (stored) => suits(rules, stored)),
    clocks.read(key),
  ]);
  return withClock(save, clock);
}

export function readReplaced(opened: OpenedPuzzle, rules: PlayRules): Promise<Save | undefined> {
  return replacedGames.read(saveKeyOf(opened), (stored) => suits(rules, stored));
}

export function withClock(save: Save | undefined, clock: SavedClock | undefined): Save | undefined {
  return save && clock && clock.stamp === save.stamp ? { ...save, ...clock } : save;
}

/** Whether replacing it would throw away something that the player has done. */
export function isInProgress(rules: PlayRules, save: Progress | undefined): boolean {
  return Boolean((save?.moves.length || save?.notes) && rules.status(save.snapshot) === 'playing');
}

/** Puts a puzzle first among the unfinished, or takes it out. */
export function markUnfinished({ address }: OpenedPuzzle, isUnfinished: boolean): void {
  const listed = unfinished.peek();
  if (isUnfinished ? listed[0] === address : !listed.includes(address)) return;
  const others = listed.filter((other) => other !== address);
  unfinished.value = isUnfinished ? [address, ...others].slice(0, MAX_UNFINISHED) : others;
}

/** A save that its rules cannot read would stop the puzzle from ever opening again. */
export function suits(rules: PlayRules, { start, snapshot }: Pick<Progress, 'start' | 'snapshot'>): boolean {
  try {
    return Boolean(rules.division(start) && rules.status(snapshot));
  } catch {
    return false;
  }
}

/** It checks only what the first release stored too: `adoptSave` adds the rest. */
function isSave(stored: unknown): stored is Save {
  const save = stored as Partial<Save> | null;
  return (
    save?.version === 1 &&
    Array.isArray(save.moves) &&
    Number.isFinite(save.rulesVersion) &&
    Number.isFinite(save.elapsed) &&
    typeof save.player === 'string' &&
    save.start instanceof Object &&
    save.snapshot instanceof Object
  );
}
