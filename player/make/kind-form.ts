import type { ComponentType } from 'preact';
import type { Order } from '../../schema/api/uploads.ts';

/** A kind's share of an upload. */
export interface Submission {
  options: Omit<Order, 'kind'>;
  body?: Blob;
}

/** One kind's part of the Make page. Each keeps its own state, which outlasts the page's components. */
export interface KindForm {
  /** SVG path data on a 24 by 24 grid. */
  emblem: string;
  /** What the puzzle is made from, with its live preview. */
  Source: ComponentType;
  Fields: ComponentType;
  /** Takes a file that was dropped or pasted anywhere on the page. */
  take(file: File): Promise<void>;
  /** Whether the puzzle, as now set up, has room for a title and a message. */
  carriesWords(): boolean;
  /** What to send, or what the maker has yet to do. */
  submission(): Submission | { missing: string };
  /** Forgets the source, once it has become a puzzle. */
  clear(): void;
}
