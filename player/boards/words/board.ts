import { h } from 'preact';
import type { WordsPuzzle } from '../../../schema/puzzle.ts';
import { randomSeed } from '../../random-seed.ts';
import type { ReadAsset } from '../../rules/rules.ts';
import { loadWordsRules, type WordsAction, type WordsState } from '../../rules/words/rules.ts';
import type { Board } from '../board.ts';
import { Intro } from './Intro.tsx';
import { View } from './View.tsx';
import './words.css';

export async function loadWordsBoard(
  readAsset: ReadAsset,
): Promise<Board<WordsPuzzle, WordsState, WordsAction, null>> {
  const rules = await loadWordsRules(readAsset);
  return {
    rules,
    asksNameAtEnd: true,
    defaultSetup: () => null,
    SetupFields: ({ opened }) => h(Intro, { puzzle: opened.puzzle }),
    deal: async ({ puzzle }) => rules.deal(puzzle, randomSeed()),
    View: ({ session }) => h(View, { session, rules }),
  };
}
