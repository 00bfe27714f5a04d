import {
  allGroups,
  firstOf,
  isLoose,
  type JigsawState,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { inReadingOrder } from '../../../../schema/kinds/jigsaw/tidy.ts';

export interface Tray {
  /** Empty until the player gives one. */
  name: string;
  pieces: readonly number[];
}

/** What Undo needs to take a tidy back in the trays. */
export interface PastSort {
  /** The pieces of all trays, as they came before it. */
  order: readonly number[];
  /** Whether the same tidy also moved pieces on the table. */
  movedTable: boolean;
}

export interface SavedTrays {
  version: 1;
  trays: readonly Tray[];
  /** Oldest first. */
  sorts: readonly PastSort[];
}

export const NO_TRAYS: SavedTrays = { version: 1, trays: [], sorts: [] };

/** One tray with the loose pieces that nobody has placed. They come as they lay, which gives nothing away. */
export function trayOfLoosePieces(state: JigsawState): SavedTrays {
  const pieces = allGroups(state)
    .filter((group) => isLoose(group) && group.layer === 0)
    .map((group) => ({ piece: firstOf(group), ...poseOf(state, firstOf(group)) }))
    .sort(inReadingOrder)
    .map(({ piece }) => piece);
  return { ...NO_TRAYS, trays: [{ name: '', pieces }] };
}

/** Stored trays, less the pieces that have been joined since. Without damaged ones, every piece is still on the table. */
export function readTrays(stored: unknown, state: JigsawState): SavedTrays | undefined {
  if (!isSavedTrays(stored)) return undefined;
  const unclaimed = new Set(allGroups(state).filter(isLoose).map(firstOf));
  const trays = stored.trays.map(({ name, pieces }) => ({
    name,
    pieces: pieces.filter((piece) => unclaimed.delete(piece)),
  }));
  return { ...stored, trays };
}

function isSavedTrays(stored: unknown): stored is SavedTrays {
  const { version, trays, sorts } = (stored ?? {}) as Partial<SavedTrays>;
  return (
    version === 1 &&
    Array.isArray(trays) &&
    trays.every((tray) => typeof tray?.name === 'string' && Array.isArray(tray.pieces)) &&
    Array.isArray(sorts) &&
    sorts.every((sort) => Array.isArray(sort?.order))
  );
}
