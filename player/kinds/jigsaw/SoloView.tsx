import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { backend } from '../../backend/connect.ts';
import { lazy } from '../../ui/lazy.tsx';
import type { Frame } from '../board.ts';
import { type SoloSession, soloGame } from './game.ts';
import { JigsawView } from './JigsawView.tsx';

const PlayTogether = lazy(async () => (await import('./room/PlayTogether.tsx')).PlayTogether);

export function SoloView({ session, Frame }: { session: SoloSession; Frame: Frame }): VNode {
  const game = useMemo(() => soloGame(session), [session]);
  return (
    <JigsawView
      session={game}
      Frame={Frame}
      actions={backend.rooms && !session.isCasual && <PlayTogether session={game} />}
    />
  );
}
