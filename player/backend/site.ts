import type { ReadonlySignal } from '@preact/signals';
import type { PageAnswer } from '../../schema/api/responses.ts';
import type {
  Comment,
  FeedAnswer,
  ListingAnswer,
  ManagedCard,
  Openings,
  Post,
  PostedScore,
  SiteAnswer,
} from '../../schema/api/site.ts';

/** Posts, newest first. */
export interface Feed<Item extends Post> {
  read(before?: Item): Promise<FeedAnswer<Item>>;
  remove(item: Item): Promise<unknown>;
}

export interface CommentFeed extends Feed<Comment> {
  post(comment: Pick<Comment, 'author' | 'text'>): Promise<unknown>;
}

/** What a public site adds: an owner, a front page, comments and feedback. */
export interface Site {
  readonly isOwner: ReadonlySignal<boolean>;
  signIn(secret: string): Promise<void>;
  signOut(): Promise<void>;
  status(): Promise<SiteAnswer>;
  setOpenings(openings: Partial<Openings>): Promise<unknown>;
  /** The visitor's own puzzles or, for the owner, all. */
  managedPuzzles(query: { search: string; page: number }): Promise<PageAnswer<ManagedCard>>;
  listing(address: string): Promise<ListingAnswer>;
  setListed(address: string, listed: boolean): Promise<unknown>;
  removePuzzle(address: string): Promise<unknown>;
  /** Without an address, these two cover every puzzle, and only the owner may read them. */
  comments(address?: string): CommentFeed;
  scores(address?: string): Feed<PostedScore>;
  /** Where the owner downloads every score as CSV. */
  readonly scoresCsvUrl: string;
  readonly feedback: CommentFeed;
}
