import type { ReadonlySignal } from '@preact/signals';
import type { Socket } from 'socket.io-client';
import type { About } from '../../schema/api/collection.ts';
import type { Course, HuntProgress } from '../../schema/api/hunt.ts';
import type {
  CalendarAnswer,
  CardAnswer,
  Day,
  DivisionScores,
  PageAnswer,
  Problem,
  ScoreAnswer,
} from '../../schema/api/responses.ts';
import type { ClientEvents, RoomAnswer, ServerEvents } from '../../schema/api/rooms.ts';
import type { EditAnswer, UploadOutcome, UploadStatus, UploadTerms } from '../../schema/api/uploads.ts';
import type { Game } from '../../schema/game/rules.ts';
import { factsOf } from '../../schema/kinds/kinds.ts';
import type { CatalogueEntry } from '../../schema/pack/catalogue.ts';
import { isMystery, type Kind, type Puzzle, pictureOf } from '../../schema/puz/puzzle.ts';
import type { Site } from './site.ts';

/** With what the library's collection says of itself. */
export interface Launch extends Omit<About, 'message'> {
  /** The address of the puzzle to open first; without one, the gallery or the Make page opens. */
  landing?: string;
  /** True when someone named that puzzle, which then goes before a game left unfinished. */
  landingWasAsked?: boolean;
  /** Whether the gallery opens on a calendar. */
  isCalendar?: boolean;

  /** Whether the first puzzle opens as a gift, as a link to it would. */
  landsOnGift?: boolean;
  /** In a gift file: a site where its receiver can make one too. */
  makerUrl?: string;
  /** Whether this page is a gift file. */
  gift: boolean;
  /** The kinds whose code is at hand. */
  kinds: readonly Kind[];
}

export interface OpenedPuzzle<P extends Puzzle = Puzzle> {
  /** Opens this puzzle again; it follows `#/play/` in the page's address. */
  address: string;
  /** A hash of shape and pictures, under which scores and saves are kept. */
  id: string;
  puzzle: P;
  /** True for a puzzle opened from this device, which the library does not hold. */
  fromDisk: boolean;
  /** True for a puzzle that was made with no server. Its address opens it in no other browser. */
  isOnlyInBrowser?: boolean;
  /** In a hunt, how many steps come before it. */
  step?: number;
  /** For one of several puzzles in a gift that was received: the address of that gift. */
  contents?: string;
  /** For a puzzle with an opening day, as things stood when it was opened. */
  day?: Day;
  /** Whether the site's owner sees who plays it, and how far they get. */
  isRecorded?: boolean;
  imageUrl(path: string): string;
}

export type ScoreEntry = ScoreAnswer;
export type PuzzleCard = CardAnswer;
export type PuzzlePage = PageAnswer;

/** An error as a log takes it. `time` is when it happened, in milliseconds since 1970. */
export interface LogEntry extends Problem {
  time: number;
}

export interface FinishedGame {
  /** The game's own, from its deal. */
  id: string;
  opened: Omit<OpenedPuzzle, 'imageUrl'>;
  player: string;
  game: Game;
}

export interface Placing {
  leaderboard: ScoreEntry[];
  /** The id of the new entry, which may have missed the leaderboard. */
  entryId: string;
}

export interface Download {
  format: 'gift' | 'zip' | 'scorm';
  build(): Promise<File>;
}

/** One player's way through a hunt. Each method is safe to repeat. */
export interface Hunt {
  progress(): Promise<HuntProgress>;
  /** Rejects with "stepShut" until the step is reached. */
  open(address: string): Promise<OpenedPuzzle>;
  solve(address: string, game: Game): Promise<HuntProgress>;
  /** After a wrong answer, the step still waits for one. */
  answer(typed: string): Promise<HuntProgress>;
  restart(): Promise<HuntProgress>;
  /** Only for someone who may see every step. */
  readonly sender?: {
    course(): Promise<Course>;
    open(address: string): Promise<OpenedPuzzle>;
  };
}

/** What a puzzle is made from, and how. */
export interface Recipe {
  kind: Kind;
  source?: File;
  /** As in the kind's `options.schema.json`. A `crop` may also be a square, in shares of the picture. */
  options: Record<string, unknown>;
  name?: string;
  title?: string;
  message?: string;
  /** Whether a site shows it on the front page. */
  listed: boolean;
}

/** A step of making a puzzle on this device. */
export type Step = 'opening' | 'making' | 'checking' | 'keeping';

/** How far a recipe has got. `offline` means that the backend is out of reach, and is being tried again. */
export type Progress =
  Exclude<UploadStatus, UploadOutcome> | { state: 'offline' } | { state: 'working'; step: Step };

export interface Making {
  terms(): Promise<UploadTerms>;
  /** A small, upright copy of a picture that the browser cannot be trusted to show. */
  preview(picture: File): Promise<Blob>;
  /** Returns a ticket, which outlasts a reload. `onSent` gets the share handed over so far, from 0 to 1. */
  submit(recipe: Recipe, onSent: (share: number) => void): Promise<string>;
  /** Waits for the puzzle. Resolves to undefined if `stop` comes first. */
  follow(
    ticket: string,
    onProgress: (progress: Progress) => void,
    stop: AbortSignal,
  ): Promise<UploadOutcome | undefined>;
}

/** What the Make form needs to show a puzzle. */
export interface Editable {
  /** The options of `make`, as far as they are known. With a `source`, a crop is in shares of it. */
  options: Record<string, unknown>;
  /** Only from a backend that keeps it. */
  source?: File;
}

export interface Change {
  source?: File;
  /** Only the options that change. Null, false or an empty text clears one, and a crop is in shares of the source. */
  changes: Record<string, unknown>;
}

/** A puzzle keeps its address through any edit. */
export interface Editing {
  /** Undefined when this visitor may not change the puzzle. */
  settings(address: string): Promise<Editable | undefined>;
  /** Whole or not at all, and safe to repeat. `onSent` is as for `Making.submit`. */
  save(address: string, change: Change, onSent: (share: number) => void): Promise<EditAnswer>;
  /** Resolves to a function that undoes it. A site has none, since there the link and the scores go too. */
  remove(address: string): Promise<(() => Promise<unknown>) | undefined>;
}

/** A place where many people play one puzzle. */
export interface Room extends Pick<RoomAnswer, 'pieces' | 'present'> {
  id: string;
  opened: OpenedPuzzle;
  /** A socket that is not yet connected. The same key and name get the same seat again. */
  createSocket(player: { key: string; name: string }): Socket<ServerEvents, ClientEvents>;
}

export interface Rooms {
  /** Returns the id of a new room, whose game starts from `state`. */
  create(opened: OpenedPuzzle, state: unknown): Promise<string>;
  find(id: string): Promise<Room>;
}

/** Where puzzles, scores and the log live. Methods reject with a PlayerError that a person can read. */
export interface Backend {
  readonly launch: Launch;
  /** False for an export, which keeps scores and the log in the browser. */
  readonly hasServer: boolean;
  /** Rejects while the server is away. */
  ping?(): Promise<unknown>;
  /** A collection in its order, then the rest, newest first; pages count from 1. */
  listPuzzles(query: { search: string; page: number }): Promise<PuzzlePage>;
  /** A month, as YYYY-MM, of a dated collection. Without one, the month that matters now. */
  readCalendar(month?: string): Promise<CalendarAnswer>;
  /** Takes an address, "today", or a file name as someone would type it. */
  openPuzzle(address: string): Promise<OpenedPuzzle>;
  readAsset(name: string): Promise<Uint8Array>;
  /** Those of a puzzle's leaderboards that have a score, in no set order. */
  leaderboards(opened: OpenedPuzzle): Promise<DivisionScores[]>;
  /** Safe to repeat: the same game gets the same entry. */
  submitScore(finished: FinishedGame): Promise<Placing>;
  downloads(opened: OpenedPuzzle): Download[];
  /** The library's hunt, by the address of any of its steps. */
  huntAt(address: string): Promise<Hunt>;
  /** Safe to repeat: the same entry is logged once. */
  logError(entry: LogEntry): Promise<void>;
  /** The text of `5001_puzzle.err`. Absent when this visitor may not read it. */
  readErrorLog?(): Promise<string>;
  /** Present on a static site, which the browser can keep a copy of. */
  readonly isReadyOffline?: ReadonlySignal<boolean>;
  // The optional parts. The player shows only the pages and buttons of those that are present.
  readonly making?: Making;
  readonly editing?: Editing;
  /** Packs puzzles of the library as one hunt. */
  readonly huntDownloads?: (course: Course) => Download[];
  /** Every puzzle that this page holds in itself, open or not, in order. */
  readonly held?: readonly Pick<CatalogueEntry, 'address' | 'id' | 'opens'>[];
  readonly rooms?: Rooms;
  readonly site?: Site;
}

export type PartName = 'making' | 'editing' | 'huntDownloads' | 'held' | 'rooms' | 'site';

/** Starts the address of a puzzle that was made in this browser. The site's own have no slash in theirs. */
export const MADE_PREFIX = 'made/';

/** A mystery has none. */
export function thumbnailUrl(opened: OpenedPuzzle): string | undefined {
  if (isMystery(opened.puzzle)) return undefined;
  const path = pictureOf(opened.puzzle) ?? factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  return path && opened.imageUrl(path);
}
