/** @needs server */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backendPart } from '../../backend/connect.ts';
import { isTemporary, reasonFor } from '../../errors.ts';
import { kinds } from '../../kinds/registry.ts';
import { say, t } from '../../ui/language/messages.ts';
import { onRefresh } from '../../ui/refresh.ts';
import { hrefOf, navigate, type Route } from '../../ui/route.ts';
import { createFrame } from '../play/GameFrame.tsx';
import { lastRoom } from './last-room.ts';

/** The name under which this tab is in each room. Another tab is asked, since it may be another player's. */
const namesInRooms = new Map<string, string>();

export function RoomPage({ route }: { route: Route }): VNode {
  return <RoomById key={route.rest} id={route.rest} />;
}

function RoomById({ id }: { id: string }): VNode {
  const [page, setPage] = useState<VNode | Error>();
  useEffect(() => void openRoom(id).then(setPage, setPage), [id]);
  const isWaiting = page instanceof Error && isTemporary(page);
  useEffect(
    () => (isWaiting ? onRefresh(() => void openRoom(id).then(setPage, setPage)) : undefined),
    [id, isWaiting],
  );
  if (!(page instanceof Error)) return page ?? <h1 class="visually-hidden">{t.room.opening}</h1>;
  return (
    <div class="page narrow">
      <h1>{t.room.cannotOpen}</h1>
      <p>{say(reasonFor(page))}</p>
      <p>
        <a href={hrefOf('gallery')}>{t.shell.seePuzzles}</a>
      </p>
    </div>
  );
}

async function openRoom(id: string): Promise<VNode> {
  const room = await backendPart('rooms')
    .find(id)
    .catch((error: unknown) => {
      if (!isTemporary(error) && lastRoom.peek() === id) lastRoom.value = '';
      throw error;
    });
  const Page = await kinds[room.opened.puzzle.kind].loadRoomPage?.(room);
  if (!Page) throw new Error(t.room.notTogether);
  const Frame = createFrame({
    // The room keeps the game, so leaving loses nothing.
    isLongGame: () => false,
    leave(): void {
      lastRoom.value = '';
      namesInRooms.delete(id);
      navigate(hrefOf('credits', room.opened.address));
    },
  });
  function onJoined(name: string): void {
    lastRoom.value = id;
    namesInRooms.set(id, name);
  }
  return <Page room={room} Frame={Frame} returningAs={namesInRooms.get(id)} onJoined={onJoined} />;
}
