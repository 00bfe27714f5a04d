import type { Signal } from '@preact/signals';
import type { Game, Rules } from '../../../schema/game/rules.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { sharedList } from '../../storage/settings.ts';
import { openStore } from '../../storage/store.ts';

export interface Save extends Game {
  version: 1;
  /** The rules that the game was dealt under. Under any others it can be finished, but not ranked. */
  rulesVersion: number;
  /** The state after the last move, so that restoring never depends on today's rules or dictionary. */
  snapshot: unknown;
  elapsed: number;
  player: string;
}

const MAX_UNFINISHED = 100;

const store = openStore('saved games', isSave);

/** The addresses of puzzles with a game in progress, latest first. Exports on one host each have their own. */
export const unfinished: Signal<string[]> = sharedList(`unfinished${location.pathname}`);

export async function readSave({ id, address }: OpenedPuzzle, rules: Rules): Promise<Save | undefined> {
  const save = await store.read(id, (stored) => suits(rules, stored));
  // The address may have passed to a remade puzzle.
  if (!save) unlist(address);
  return save;
}

/** Puts a puzzle first among the unfinished, once its game has a move. */
export function notePlay({ address }: OpenedPuzzle, { moves }: Pick<Game, 'moves'>): void {
  if (moves.length === 0) unlist(address);
  else if (unfinished.peek()[0] !== address) {
    unfinished.value = [address, ...othersThan(address)].slice(0, MAX_UNFINISHED);
  }
}

export function writeSave({ id }: OpenedPuzzle, save: Save): Promise<void> {
  return store.write(id, save);
}

export function removeSave({ id, address }: OpenedPuzzle): Promise<void> {
  unlist(address);
  return store.remove(id);
}

function unlist(address: string): void {
  if (unfinished.peek().includes(address)) unfinished.value = othersThan(address);
}

function othersThan(address: string): string[] {
  return unfinished.peek().filter((other) => other !== address);
}

/** A save that its rules cannot read would stop the puzzle from ever opening again. */
function suits(rules: Rules, { start, snapshot }: Save): boolean {
  try {
    return Boolean(rules.division(start) && rules.status(snapshot));
  } catch {
    return false;
  }
}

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

/** A puzzle has one save, which belongs to the tab that played it last. Tabs tell each other its identity. */
const otherTabs = new BroadcastChannel('puzzle-tools/v1/playing');
const playedElsewhere = new Set<string>();

otherTabs.onmessage = ({ data }: MessageEvent<string>) => playedElsewhere.add(data);

export function claimSave({ id }: OpenedPuzzle): void {
  playedElsewhere.delete(id);
  otherTabs.postMessage(id);
}

export function ownsSave({ id }: OpenedPuzzle): boolean {
  return !playedElsewhere.has(id);
}
