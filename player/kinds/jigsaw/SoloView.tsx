import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { lazy } from '../../ui/lazy.tsx';
import { JigsawView } from './JigsawView.tsx';
import type { JigsawSession } from './table/table.ts';

const PlayTogether = lazy(async () => (await import('./room/PlayTogether.tsx')).PlayTogether);

export function SoloView({ session }: { session: JigsawSession }): VNode {
  const hasRooms = backend.launch.features.includes('rooms');
  return <JigsawView session={session} actions={hasRooms && <PlayTogether session={session} />} />;
}
