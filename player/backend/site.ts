import type { ReadonlySignal } from '@preact/signals';
import type { ClassGames } from '../../schema/api/class.ts';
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
import type { Game } from '../../schema/game/rules.ts';

/** Posts, newest first. */
export interface Feed<Item extends Post> {
  read(before?: Item): Promise<FeedAnswer<Item>>;
  remove(item: Item): Promise<unknown>;
}

export interface CommentFeed extends Feed<Comment> {
  post(comment: Pick<Comment, 'author' | 'text'>): Promise<unknown>;
}

/** A game as it stands, ended or not. `id` is its puzzle's identity. */
export interface PlayedGame {
  address: string;
  id: string;
  gameId: string;
  player: string;
  game: Game;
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
  /** Safe to repeat, and to send again as the game goes on. */
  recordGame(played: PlayedGame): Promise<unknown>;
  /** These two are only for the owner. */
  classGames(): Promise<ClassGames>;
  forgetPlayer(name: string): Promise<unknown>;
}
