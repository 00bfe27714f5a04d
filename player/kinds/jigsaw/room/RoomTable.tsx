import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { say, t } from '../../../ui/language/messages.ts';
import { hrefOf } from '../../../ui/route.ts';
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
          actions={
            <button type="button" class="button" onClick={invite}>
              <Icon name="users" />
              {t.room.invite}
            </button>
          }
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

/** Says over the table what is wrong with the connection, who tidied, or why a piece went back. It is empty while all is well. */
function Banner({ connection, hasJoined }: { connection: Connection; hasJoined: boolean }): VNode {
  const phase = connection.phase.value;
  const text = textOf(connection, hasJoined);
  return (
    <div class="room-banner" role="status">
      {text && (
        <div class={`card ${phase.step}`}>
          <p>{text}</p>
          {phase.step === 'ended' &&
            (phase.final ? (
              <a class="button" href={hrefOf('gallery')}>
                {t.room.seePuzzles}
              </a>
            ) : (
              <button type="button" class="button primary" onClick={() => connection.open()}>
                {t.room.joinAgain}
              </button>
            ))}
        </div>
      )}
    </div>
  );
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
