import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backendPart } from '../../backend/connect.ts';
import { kinds } from '../../kinds/registry.ts';
import { hrefOf, navigate, type Route } from '../../ui/route.ts';
import { activeRoom } from '../game/active-room.ts';
import { createFrame } from '../game/GameFrame.tsx';

export function RoomPage({ route }: { route: Route }): VNode {
  return <RoomById key={route.rest} id={route.rest} />;
}

function RoomById({ id }: { id: string }): VNode {
  const [page, setPage] = useState<VNode | Error>();
  useEffect(() => void openRoom(id).then(setPage, setPage), [id]);
  if (!(page instanceof Error)) return page ?? <h1 class="visually-hidden">Opening the room</h1>;
  return (
    <div class="page narrow">
      <h1>This room cannot be opened</h1>
      <p>{page.message}</p>
      <p>
        <a href={hrefOf('gallery')}>See the puzzles here.</a>
      </p>
    </div>
  );
}

async function openRoom(id: string): Promise<VNode> {
  const room = await backendPart('rooms').find(id);
  const Page = await kinds[room.opened.puzzle.kind].loadRoomPage?.();
  if (!Page) throw new Error('This kind of puzzle cannot be played together.');
  const Frame = createFrame({
    // The room keeps the game, so leaving loses nothing.
    isLongGame: () => false,
    leave(): void {
      activeRoom.value = undefined;
      navigate(hrefOf('credits', room.opened.address));
    },
  });
  function onJoined(name: string): void {
    activeRoom.value = { id, name };
  }
  const active = activeRoom.peek();
  return (
    <Page
      room={room}
      Frame={Frame}
      returningAs={active?.id === id ? active.name : undefined}
      onJoined={onJoined}
    />
  );
}
