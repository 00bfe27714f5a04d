import type { ComponentType } from 'preact';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import type { Recipe } from '../../backend/backend.ts';

/** A kind's part of a recipe. */
export type Submission = Pick<Recipe, 'source' | 'options'>;

/** One kind's part of the Make page. Each keeps its own state, which outlasts the page's components. */
export interface KindForm {
  /** SVG path data on a 24 by 24 grid. */
  icon: string;
  /** What the puzzle is made from, with its live preview. */
  Source: ComponentType;
  /** All else, which is under More, so each needs a good default. */
  Fields: ComponentType;
  /** Takes a file that was dropped or pasted anywhere on the page. */
  take(file: File): Promise<void>;

  /** What to send, or what the maker has yet to do. */
  submission(): Submission | { missing: string };
  /** Forgets the source, once it has become a puzzle. */
  clear(): void;
}

export type KindForms = Record<Kind, KindForm>;
