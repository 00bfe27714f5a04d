import { h } from 'preact';
import type { ReadAsset } from '../../../schema/game/rules.ts';
import { loadWordsRules, type WordsAction, type WordsState } from '../../../schema/kinds/words/rules.ts';
import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Board } from '../board.ts';
import { randomSeed } from '../random-seed.ts';
import { Intro, View } from './View.tsx';
import './words.css';

export async function loadWordsBoard(
  readAsset: ReadAsset,
  { language }: WordsPuzzle,
): Promise<Board<WordsPuzzle, WordsState, WordsAction, null>> {
  const rules = await loadWordsRules(readAsset, language);
  return {
    rules,

    defaultSetup: () => null,
    SetupFields: ({ opened }) => h(Intro, { puzzle: opened.puzzle }),
    deal: async ({ puzzle }) => rules.deal(puzzle, randomSeed()),
    View: (props) => h(View, { ...props, rules }),
  };
}
