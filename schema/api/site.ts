import type { CardAnswer, Problem, ScoreAnswer } from './responses.ts';

/** What visitors may add. The owner always may. */
export interface Openings {
  uploadsOpen: boolean;
  commentsOpen: boolean;
}

export interface SiteAnswer extends Openings {
  /** These two are only for the owner. */
  usage?: { bytes: number; limit: number };
  loss?: Problem;
}

export interface Listing {
  listed: boolean;
  /** False for a maker whose puzzle the owner has unlisted, and for anyone who may not manage it. */
  mayList: boolean;
}

/** One that `opens` later has no thumbnail. */
export interface ManagedCard extends CardAnswer, Listing {
  opens?: string;
}

export interface ListingAnswer extends Listing {
  /** Whether this visitor is the puzzle's maker or the site's owner. */
  mayManage: boolean;
}

/** Something that a visitor left on the site. */
export interface Post {
  id: number;
  author: string;
  /** The puzzle's address; null for feedback, and for a score on a puzzle from the visitor's own disk. */
  link: string | null;
  /** That puzzle's title: only in the owner's lists of the whole site, and while its file can be read. */
  title?: string;
  /** Milliseconds since 1970. */
  created: number;
}

export interface Comment extends Post {
  text: string;
}

export interface PostedScore extends Post, Pick<ScoreAnswer, 'score'> {
  division: string;
}

/** Newest first. The next page is `?before=` the last id of this one. */
export interface FeedAnswer<Item extends Post> {
  items: Item[];
  hasMore: boolean;
}
