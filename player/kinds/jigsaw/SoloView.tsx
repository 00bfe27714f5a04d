import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { backend } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import { lazy, Unavailable } from '../../ui/lazy.tsx';
import type { Frame, Tool } from '../board.ts';
import { type SoloSession, soloGame } from './game.ts';
import { JigsawView } from './JigsawView.tsx';

const PlayTogether = lazy(async () => (await import('./room/PlayTogether.tsx')).PlayTogether, Unavailable);

export function SoloView({ session, Frame }: { session: SoloSession; Frame: Frame }): VNode {
  const game = useMemo(() => soloGame(session), [session]);
  const [isInviting, setInviting] = useState(false);
  const together: Tool = { icon: 'users', label: t.shell.playTogether, onClick: () => setInviting(true) };
  return (
    <>
      <JigsawView session={game} Frame={Frame} menu={backend.rooms && !session.isCasual ? [together] : []} />
      {isInviting && <PlayTogether session={game} onClose={() => setInviting(false)} />}
    </>
  );
}
