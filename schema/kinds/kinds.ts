import type { ReadAsset, Rules } from '../game/rules.ts';
import type { Kind, PuzzleOf } from '../puz/puzzle.ts';
import { jigsaw } from './jigsaw/kind.ts';
import type { KindFacts } from './kind.ts';
import { slider } from './slider/kind.ts';
import { words } from './words/kind.ts';

/** In the order that people see them. The first is the default. */
const facts: { [K in Kind]: KindFacts<PuzzleOf<K>> } = { slider, jigsaw, words };

export const KINDS = Object.keys(facts) as [Kind, ...Kind[]];

export function factsOf(kind: Kind): KindFacts {
  return facts[kind];
}

export function loadRules(kind: Kind, readAsset: ReadAsset): Promise<Rules> {
  return facts[kind].loadRules(readAsset);
}

export function assetsOf(kind: Kind): readonly string[] {
  return facts[kind].assets ?? [];
}
