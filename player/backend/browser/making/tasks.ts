// What the page and the maker's worker say to each other.

import type { OptionsOf } from '../../../../schema/make/maker.ts';
import type { Settings } from '../../../../schema/make/revise.ts';
import type { Coded, Warned } from '../../../../schema/messages/coded.ts';
import type { MakerFiles } from '../../../../schema/pack/catalogue.ts';
import type { Content, PuzzleToPack } from '../../../../schema/pack/contents.ts';
import type { Home } from '../../../../schema/pack/gift.ts';
import type { Kind, Puzzle } from '../../../../schema/puz/puzzle.ts';
import type { Step } from '../../backend.ts';

/** The addresses of what the worker may need to fetch, each in full. */
export interface Urls extends Omit<MakerFiles, 'worker'> {
  assets: Record<string, string>;
}

export interface Order {
  kind: Kind;
  /** Already safe as a file name. */
  name: string;
  source?: File;
  /** As the Make form gives them, with a crop in shares of the picture. */
  options: Settings;
}

export interface Kept {
  puzzle: Puzzle;
  images: Map<string, Content>;
  /** The options that it was made with. A crop stays in shares. */
  asked: OptionsOf;
}

/** A puzzle that the validator has passed. */
export interface Checked extends Kept, Warned {
  id: string;
}

export interface Edit {
  old: Kept;
  changes: Settings;
  source?: File;
  isSourceNew: boolean;
}

export interface Packing {
  puzzles: PuzzleToPack[];
  home: Home;
}

export interface Tasks {
  preview(picture: File): Promise<Uint8Array>;
  make(order: Order): Promise<Checked>;
  settings(kept: Kept): Promise<Settings>;
  edit(edit: Edit): Promise<Checked>;
  gift(packing: Packing): Promise<Uint8Array>;
  zip(packing: Packing): Promise<Uint8Array>;
  scorm(packing: Packing): Promise<Uint8Array>;
}

export type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];

export interface Question<Name extends keyof Tasks = keyof Tasks> {
  task: Name;
  input: Input<Name>;
  urls: Urls;
}

/** Any number of steps, then one of the others. A refusal is written for people, and a fault is not. */
export type Reply<Result = unknown> =
  { step: Step } | { result: Result } | { refusal: Coded } | { fault: string };
