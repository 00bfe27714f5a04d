import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { JigsawPuzzle } from '../../schema/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { JigsawView } from '../boards/jigsaw/JigsawView.tsx';
import { FrameContext, type FrameHost } from '../shell/game/frame-context.ts';
import { hrefOf, navigate } from '../shell/route.ts';
import { Banner } from './Banner.tsx';
import { Connection } from './connection.ts';
import { Headcount, Invite, Tally } from './People.tsx';
import { createRoomGame, type RoomGame } from './room-game.ts';
import type { Entry } from './seat.ts';

interface RoomTableProps {
  id: string;
  opened: OpenedPuzzle<JigsawPuzzle>;
  entry: Entry;
}

/** The shared jigsaw, connected for as long as it is shown. */
export function RoomTable({ id, opened, entry }: RoomTableProps): VNode {
  const connection = useMemo(() => new Connection(id, entry.name), [id, entry.name]);
  const [game, setGame] = useState<RoomGame>();
  useEffect(() => {
    connection.socket.once('snapshot', (first) => setGame(createRoomGame(opened, connection, first)));
    connection.open();
    return () => connection.close();
  }, [connection, opened]);
  // The room keeps the game, so leaving loses nothing.
  const host = useMemo<FrameHost>(
    () => ({ isPrecious: () => false, leave: () => navigate(hrefOf('credits', opened.address)) }),
    [opened],
  );

  return (
    <FrameContext.Provider value={host}>
      <Banner connection={connection} hasJoined={game !== undefined} />
      {game ? (
        <JigsawView
          session={game.session}
          company={game.company}
          status={<Headcount company={game.company} />}
          actions={<Invite id={id} company={game.company} entry={entry} />}
          summary={<Tally company={game.company} session={game.session} />}
        />
      ) : (
        <h1 class="visually-hidden">Joining the room</h1>
      )}
    </FrameContext.Provider>
  );
}
