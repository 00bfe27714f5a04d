import type { Values } from '../messages/coded.ts';
import type { Kind, Puzzle } from '../puz/puzzle.ts';
import type { About } from './collection.ts';
import type { Door } from './doors.ts';

export interface Problem {
  cause: string;
  location: string;
}

/** The body of every answer with a status of 400 or more. */
export interface Failure {
  /** In English. */
  message: string;
  /** The key of the message among the errors in `schema/messages/`, and its values. */
  code?: string;
  values?: Values;
  location?: string;
  /** The server has put it in the error log, so the player need not. */
  logged?: boolean;
}

/** With what the library's collection says of itself. */
export interface FirstPuzzle extends Omit<About, 'message'> {
  landing?: string;
  landingWasAsked?: boolean;
  /** Whether the gallery opens on a calendar. */
  isCalendar?: boolean;
}

export interface LaunchAnswer extends FirstPuzzle {
  features: ('make' | 'site' | 'rooms')[];
  isOwner: boolean;
}

export interface PuzzleAnswer {
  address: string;
  id: string;
  puzzle: Puzzle;
  /** In a hunt, how many steps come before it. */
  step?: number;
  day?: Day;
  /** Whether the site's owner sees who plays it, and how far they get. */
  isRecorded?: boolean;
}

/** Where a dated puzzle stands in its calendar. */
export interface Day {
  opens: string;
  /** Whether it is the newest open day. */
  isToday: boolean;
  /** The calendar's day before it, which a streak must include. */
  previous?: string;
}

export interface CalendarAnswer {
  /** As YYYY-MM, like the nearest months on either side that have a puzzle. */
  month: string;
  earlier?: string;
  later?: string;
  /** The days of this month that have a puzzle. A closed one has no `cards`. */
  days: { opens: string; cards?: CardAnswer[] }[];
  /** The newest open day and the first closed one, in any month. */
  today?: Day & { cards: CardAnswer[] };
  next?: string;
}

export interface ScoreAnswer {
  id: string;
  player: string;
  score: { unit: string; value: number; milliseconds: number };
}

export interface CardAnswer {
  address: string;
  kind: Kind;
  title: string;
  shape: string;
  /** Relative to the page. */
  thumbnailUrl?: string;
  /** A mystery has no thumbnail. */
  isMystery?: boolean;
  /** Set on a card that stands for a whole hunt or gift: how many puzzles that has. It opens as a gift. */
  count?: number;
  best?: ScoreAnswer & { division: string };
}

export interface PageAnswer<Card = CardAnswer | Door> {
  cards: Card[];
  hasMore: boolean;
}

export interface LeaderboardAnswer {
  leaderboard: ScoreAnswer[];
  /** The database vanished or was damaged. It is logged already, and is sent once. */
  loss?: Problem;
}

export interface DivisionScores {
  division: string;
  leaderboard: ScoreAnswer[];
}

/** Every leaderboard of one puzzle that has a score. */
export interface LeaderboardsAnswer extends Pick<LeaderboardAnswer, 'loss'> {
  leaderboards: DivisionScores[];
}

export interface PlacingAnswer extends LeaderboardAnswer {
  entryId: string;
}
