import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../../backend/backend.ts';
import { activeRoom } from '../../../shell/game/active-room.ts';
import { FrameContext, type FrameHost } from '../../../shell/game/frame-context.ts';
import { hrefOf, navigate } from '../../../shell/route.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { JigsawView } from '../JigsawView.tsx';
import { Banner } from './Banner.tsx';
import { Connection } from './connection.ts';
import { Headcount, InviteDialog, Tally } from './People.tsx';
import { createRoomGame, type RoomGame } from './room-game.ts';
import { type Entry, writeEntry } from './seat.ts';

interface RoomTableProps {
  id: string;
  opened: OpenedPuzzle<JigsawPuzzle>;
  entry: Entry;
}

/** The shared jigsaw, connected for as long as it is shown. */
export function RoomTable({ id, opened, entry }: RoomTableProps): VNode {
  const connection = useMemo(() => new Connection(id, entry.name), [id, entry.name]);
  const [game, setGame] = useState<RoomGame>();
  const [isInviting, setInviting] = useState(entry.invites);
  useEffect(() => {
    connection.socket.once('snapshot', (first) => setGame(createRoomGame(opened, connection, first)));
    connection.open();
    return () => connection.close();
  }, [connection, opened]);
  useEffect(() => {
    activeRoom.value = { id, name: entry.name };
  }, [id, entry.name]);
  // The room keeps the game, so leaving loses nothing.
  const host = useMemo<FrameHost>(
    () => ({
      share: () => setInviting(true),
      isPrecious: () => false,
      leave(): void {
        activeRoom.value = undefined;
        navigate(hrefOf('credits', opened.address));
      },
    }),
    [opened],
  );

  function stopInviting(): void {
    writeEntry({ ...entry, invites: false });
    setInviting(false);
  }

  return (
    <FrameContext.Provider value={host}>
      <Banner connection={connection} hasJoined={game !== undefined} />
      {game ? (
        <JigsawView
          session={game.session}
          company={game.company}
          status={<Headcount company={game.company} />}
          actions={
            <button type="button" class="button" onClick={host.share}>
              <Icon name="users" />
              Invite
            </button>
          }
          summary={<Tally company={game.company} session={game.session} />}
        />
      ) : (
        <h1 class="visually-hidden">Joining the room</h1>
      )}
      {game && isInviting && <InviteDialog id={id} company={game.company} onClose={stopInviting} />}
    </FrameContext.Provider>
  );
}
