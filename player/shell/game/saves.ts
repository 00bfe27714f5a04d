import type { Signal } from '@preact/signals';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import type { Game } from '../../rules/rules.ts';
import { setting } from '../../storage/settings.ts';
import { openShelf } from '../../storage/shelf.ts';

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

const shelf = openShelf('saved games', isSave);

/** The addresses of puzzles with a game in progress, latest first. Exports on one host each have their own. */
export const unfinished: Signal<string[]> = setting<string[]>(
  `unfinished${location.pathname}`,
  [],
  Array.isArray,
);

export function readSave({ id }: OpenedPuzzle): Promise<Save | undefined> {
  return shelf.read(id);
}

export function writeSave({ id, address }: OpenedPuzzle, save: Save): Promise<void> {
  if (save.moves.length > 0 && unfinished.peek()[0] !== address) {
    unfinished.value = [address, ...othersThan(address)].slice(0, MAX_UNFINISHED);
  }
  return shelf.write(id, save);
}

export function removeSave({ id, address }: OpenedPuzzle): Promise<void> {
  unfinished.value = othersThan(address);
  return shelf.remove(id);
}

function othersThan(address: string): string[] {
  return unfinished.peek().filter((other) => other !== address);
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
