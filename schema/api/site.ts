import type { CardAnswer, Problem } from './responses.ts';

export interface SiteAnswer {
  uploadsOpen: boolean;
  /** Only for the owner. */
  owner?: { usedBytes: number; limitBytes: number; loss?: Problem };
}

export interface ManagedCard extends CardAnswer {
  listed: boolean;
}

/** Where a puzzle stands, and what this visitor may do with it. */
export interface StandingAnswer {
  listed: boolean;
  mayManage: boolean;
  isOwner: boolean;
}

export interface Comment {
  id: number;
  author: string;
  text: string;
  /** Milliseconds since 1970. */
  created: number;
}

export interface CommentsAnswer {
  /** Newest first. */
  comments: Comment[];
  hasMore: boolean;
}
