import { h } from 'preact';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawAction, JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { t } from '../../ui/language/messages.ts';
import type { Board } from '../board.ts';
import { SoloView } from './SoloView.tsx';
import { deal, defaultSetup, type Setup, SetupFields } from './setup.tsx';

export const jigsawBoard: Board<JigsawPuzzle, JigsawState, JigsawAction, Setup> = {
  rules: jigsawRules,

  defaultSetup,
  SetupFields,
  deal,
  Finished: ({ opened }) => h('img', { src: opened.imageUrl(opened.puzzle.image), alt: t.jigsaw.finished }),
  View: SoloView,
};
