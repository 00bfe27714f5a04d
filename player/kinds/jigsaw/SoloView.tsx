import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { lazy } from '../../ui/lazy.tsx';
import type { Frame } from '../board.ts';
import { JigsawView } from './JigsawView.tsx';
import type { JigsawSession } from './table/table.ts';

const PlayTogether = lazy(async () => (await import('./room/PlayTogether.tsx')).PlayTogether);

export function SoloView({ session, Frame }: { session: JigsawSession; Frame: Frame }): VNode {
  return (
    <JigsawView
      session={session}
      Frame={Frame}
      actions={backend.rooms && <PlayTogether session={session} />}
    />
  );
}
