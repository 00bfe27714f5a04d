import type { ReadAsset, Rules } from '../game/rules.ts';
import type { Kind, PuzzleOf } from '../puz/puzzle.ts';

interface RulesEntry<K extends Kind> {
  /** The data files that `load` reads, so that an export can carry them. */
  assets: readonly string[];
  load(readAsset: ReadAsset): Promise<Rules<PuzzleOf<K>>>;
}

const registry: { [K in Kind]: RulesEntry<K> } = {
  slider: { assets: [], load: async () => (await import('./slider/rules.ts')).sliderRules },
  jigsaw: { assets: [], load: async () => (await import('./jigsaw/rules.ts')).jigsawRules },
  words: {
    assets: ['words.trie'],
    load: async (readAsset) => (await import('./words/rules.ts')).loadWordsRules(readAsset),
  },
};

export function loadRules(kind: Kind, readAsset: ReadAsset): Promise<Rules> {
  return registry[kind].load(readAsset);
}

export function assetsOf(kind: Kind): readonly string[] {
  return registry[kind].assets;
}
