import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { say, t } from '../../../ui/language/messages.ts';
import { useNotice } from '../../../ui/notices.tsx';
import { hrefOf, navigate } from '../../../ui/route.ts';
import type { RoomPageProps } from '../../kind.ts';
import { JigsawView } from '../JigsawView.tsx';
import { Connection } from './connection.ts';
import { InviteDialog, JoinCounts, PlayerCount } from './People.tsx';
import { createRoomGame, type RoomGame } from './room-game.ts';
import { type Entry, seatKey, writeEntry } from './seat.ts';

/** The shared jigsaw, connected for as long as it is shown. */
export function RoomTable({ room, Frame, onJoined, entry }: RoomPageProps & { entry: Entry }): VNode {
  const connection = useMemo(
    () => new Connection(room.createSocket({ key: seatKey(), name: entry.name })),
    [room, entry.name],
  );
  const [game, setGame] = useState<RoomGame>();
  const [isInviting, setInviting] = useState(entry.invites);
  useEffect(() => {
    connection.socket.once('snapshot', (first) => setGame(createRoomGame(room, connection, first)));
    connection.open();
    return () => connection.close();
  }, [connection, room]);
  useEffect(() => onJoined(entry.name), [onJoined, entry.name]);
  const invite = (): void => setInviting(true);

  function stopInviting(): void {
    writeEntry({ ...entry, invites: false });
    setInviting(false);
  }

  return (
    <>
      <Banner connection={connection} hasJoined={game !== undefined} />
      {game ? (
        <JigsawView
          Frame={Frame}
          onShare={invite}
          session={game.session}
          multiplayer={game.multiplayer}
          status={<PlayerCount multiplayer={game.multiplayer} />}
          menu={[{ icon: 'users', label: t.room.invite, onClick: invite }]}
          summary={<JoinCounts multiplayer={game.multiplayer} session={game.session} />}
        />
      ) : (
        <h1 class="visually-hidden">{t.room.joiningTitle}</h1>
      )}
      {game && isInviting && (
        <InviteDialog id={room.id} multiplayer={game.multiplayer} onClose={stopInviting} />
      )}
    </>
  );
}

/** Says what is wrong with the connection, who tidied, or why a piece went back. */
function Banner({ connection, hasJoined }: { connection: Connection; hasJoined: boolean }): null {
  const phase = connection.phase.value;
  const text = textOf(connection, hasJoined);
  const wayOn =
    phase.step === 'ended' && phase.final
      ? { label: t.room.seePuzzles, onClick: () => navigate(hrefOf('gallery')) }
      : { label: t.room.joinAgain, onClick: () => connection.open() };
  useNotice(text ? { text, action: phase.step === 'ended' ? wayOn : undefined } : undefined);
  return null;
}

function textOf(
  { phase: { value: phase }, isStalled, hasLostMoves, notice }: Connection,
  hasJoined: boolean,
): string | undefined {
  if (phase.step === 'ended') return say(phase);
  if (phase.step === 'connecting') return hasJoined ? t.room.reconnecting : t.room.joining;
  if (isStalled.value) return t.room.stalled;
  if (hasLostMoves.value) return t.room.movesLost;
  return notice.value;
}
