import { CODES, type Codes } from '../diagnostic.ts';
import type { ReadAsset, Rules } from '../game/rules.ts';
import { type Score, TIME, type Unit } from '../game/score.ts';
import type { Maker } from '../make/maker.ts';
import type { Kind, Puzzle, PuzzleOf } from '../puz/puzzle.ts';
import { crossword } from './crossword/kind.ts';
import { jigsaw } from './jigsaw/kind.ts';
import type { KindFacts } from './kind.ts';
import { slider } from './slider/kind.ts';
import { wordSearch } from './word-search/kind.ts';
import { words } from './words/kind.ts';

/** In the order that people see them. The first that takes a type of source is the default for it. */
const facts: { [K in Kind]: KindFacts<PuzzleOf<K>> } = {
  slider,
  jigsaw,
  'word-search': wordSearch,
  words,
  crossword,
};

export const KINDS = Object.keys(facts) as [Kind, ...Kind[]];

export function factsOf(kind: Kind): KindFacts {
  return facts[kind] as KindFacts;
}

export function loadRules(kind: Kind, readAsset: ReadAsset, puzzle?: Puzzle): Promise<Rules> {
  return factsOf(kind).loadRules(readAsset, puzzle);
}

export function assetsOf(kind: Kind): readonly string[] {
  return facts[kind].assets ?? [];
}

/** The data files that these puzzles need. */
export function assetsFor(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.flatMap((puzzle) => factsOf(puzzle.kind).assetsFor?.(puzzle) ?? []))];
}

export function loadMaker(kind: Kind): Promise<Maker> {
  return factsOf(kind).loadMaker();
}

/** A puzzle with no pictures is only its text, which a link can carry. */
export function fitsInLink(puzzle: Puzzle): boolean {
  return factsOf(puzzle.kind).images(puzzle).length === 0;
}

/** Every diagnostic code: the format's and each kind's. */
export function allCodes(): Codes {
  return Object.assign({}, CODES, ...KINDS.map((kind) => facts[kind].codes));
}

const UNITS = new Map(KINDS.flatMap((kind) => Object.entries(facts[kind].units ?? {})));

/** A unit that no kind knows, as from a newer release, still has its time. */
export function unitOf({ unit }: Score): Unit {
  return UNITS.get(unit) ?? TIME;
}

/** Sort keys, lowest first. Equal keys keep the earlier score ahead. */
export function rankOf(score: Score): [number, number] {
  return unitOf(score).rank(score);
}

/** The endings of other programs' files that `export` writes. */
export const EXCHANGE_EXTENSIONS: readonly string[] = KINDS.flatMap(
  (kind) => facts[kind].exports?.extension ?? [],
);
