import type { Game } from '../../schema/game/rules.ts';
import type { Score } from '../../schema/game/score.ts';
import type { Kind, Puzzle } from '../../schema/puz/puzzle.ts';

/** Parts of the player that need a server behind them. */
export type Feature = 'make' | 'site' | 'rooms';

export interface Launch {
  /** The address of the puzzle to open first; without one, the gallery opens. */
  landing?: string;
  /** True when someone named that puzzle, which then goes before a game left unfinished. */
  landingWasAsked?: boolean;
  /** A gift starts at a gentle level. */
  gift: boolean;
  /** The kinds whose code is at hand. */
  kinds: readonly Kind[];
  features: readonly Feature[];
}

export interface OpenedPuzzle<P extends Puzzle = Puzzle> {
  /** Opens this puzzle again; it follows `#/play/` in the page's address. */
  address: string;
  /** A hash of shape and pictures, under which scores and saves are kept. */
  id: string;
  puzzle: P;
  /** True for a puzzle opened from this device, which the library does not hold. */
  fromDisk: boolean;
  imageUrl(path: string): string;
}

export interface ScoreEntry {
  id: string;
  player: string;
  score: Score;
}

export interface PuzzleCard {
  address: string;
  kind: Kind;
  title: string;
  shape: string;
  thumbnailUrl?: string;
  /** The top score of the division that was played last. */
  best?: ScoreEntry & { division: string };
}

export interface PuzzlePage {
  cards: PuzzleCard[];
  hasMore: boolean;
}

export interface Placing {
  leaderboard: ScoreEntry[];
  /** The id of the new entry, which may have missed the leaderboard. */
  entryId: string;
}

export interface ErrorEntry {
  cause: string;
  /** The file and line, or the part of the player, at fault. */
  location: string;
}

export interface Download {
  label: string;
  url: string;
}

/** Where puzzles, scores and the log live. Methods reject with a PlayerError that a person can read. */
export interface Backend {
  readonly launch: Launch;
  /** Newest first; pages count from 1. */
  listPuzzles(query: { search: string; page: number }): Promise<PuzzlePage>;
  /** Takes an address, or a file name as someone would type it. */
  openPuzzle(address: string): Promise<OpenedPuzzle>;
  readAsset(name: string): Promise<Uint8Array>;
  leaderboard(opened: OpenedPuzzle, division: string): Promise<ScoreEntry[]>;
  submitScore(opened: OpenedPuzzle, player: string, game: Game): Promise<Placing>;
  downloads(opened: OpenedPuzzle): Download[];
  logError(entry: ErrorEntry): Promise<void>;
  /** The text of `5001_puzzle.err`. Absent when this visitor may not read it. */
  readErrorLog?(): Promise<string>;
}
