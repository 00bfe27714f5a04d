import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawAction, JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { backend } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import { lazy, Unavailable } from '../../ui/lazy.tsx';
import type { Board, Frame } from '../board.ts';
import { type SoloSession, soloGame } from './game.ts';
import { deal, defaultSetup, type Setup, SetupFields } from './setup.tsx';
import { JigsawView } from './view/JigsawView.tsx';

export const jigsawBoard: Board<JigsawPuzzle, JigsawState, JigsawAction, Setup> = {
  rules: jigsawRules,

  defaultSetup,
  SetupFields,
  deal,
  Finished: ({ opened }) => <img src={opened.imageUrl(opened.puzzle.image)} alt={t.jigsaw.finished} />,
  View: SoloView,
};

const PlayTogether = lazy(async () => (await import('./room/PlayTogether.tsx')).PlayTogether, Unavailable);

function SoloView({ session, Frame }: { session: SoloSession; Frame: Frame }): VNode {
  const game = useMemo(() => soloGame(session), [session]);
  const [shared, setShared] = useState<JigsawState>();
  return (
    <>
      <JigsawView
        session={game}
        Frame={Frame}
        onPlayTogether={backend.rooms && !session.isCasual ? setShared : undefined}
      />
      {shared && <PlayTogether session={game} table={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
