/** @needs server */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isMystery, titleOf } from '../../../../schema/puz/puzzle.ts';
import type { Room } from '../../../backend/backend.ts';
import { thumbnailUrl } from '../../../backend/backend.ts';
import { Cover } from '../../../ui/Cover.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NameField, takeName } from '../../../ui/fields.tsx';
import { formatList, t } from '../../../ui/language/messages.ts';
import type { RoomPageProps } from '../../kind.ts';
import { readEntry, writeEntry } from './connection.ts';
import './rooms.css';
import { useEffect, useMemo } from 'preact/hooks';
import { say } from '../../../ui/language/messages.ts';
import { useNotice } from '../../../ui/notices.tsx';
import { hrefOf, navigate } from '../../../ui/route.ts';
import { JigsawView } from '../view/JigsawView.tsx';
import { Connection, type Entry, seatKey } from './connection.ts';
import { InviteDialog, JoinCounts, PlayerCount } from './People.tsx';
import { createRoomGame, type RoomGame } from './room-game.ts';

const NAMES_SHOWN = 3;

export function RoomPage({ returningAs, ...props }: RoomPageProps): VNode {
  const [entry, setEntry] = useState(() => readEntry(returningAs));

  function enter(name: string): void {
    writeEntry({ name, invites: false });
    setEntry(readEntry());
  }

  return entry ? <RoomTable {...props} entry={entry} /> : <JoinForm room={props.room} onEnter={enter} />;
}

/** Asks a newcomer's name. The card stays if the dialog is closed. */
function JoinForm({ room, onEnter }: { room: Room; onEnter(name: string): void }): VNode {
  const [isAsking, setAsking] = useState(true);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    onEnter(takeName(event.currentTarget as HTMLFormElement));
  }

  return (
    <div class="page narrow">
      <h1>{t.shell.playTogether}</h1>
      <div class="card stack">
        <Summary room={room} />
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          {t.room.joinRoom}
        </button>
      </div>
      {isAsking && (
        <Dialog title={t.room.joinTitle} onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={join}>
            <Summary room={room} />
            <NameField />
            <button type="submit" class="button primary">
              {t.room.join}
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}

function Summary({ room: { opened, pieces, present } }: { room: Room }): VNode {
  const more = present.length - NAMES_SHOWN;
  const names = more > 1 ? [...present.slice(0, NAMES_SHOWN), t.room.others({ count: more })] : present;
  return (
    <div class="puzzle-summary">
      <Cover url={thumbnailUrl(opened)} isMystery={isMystery(opened.puzzle)} />
      <div>
        <strong>{titleOf(opened.puzzle)}</strong>
        <p class="muted">{t.room.pieces({ pieces })}</p>
        <p class="muted">{names.length > 0 ? t.room.hereNow({ names: formatList(names) }) : t.room.nobody}</p>
      </div>
    </div>
  );
}

/** The shared jigsaw, connected for as long as it is shown. */
function RoomTable({ room, Frame, onJoined, entry }: RoomPageProps & { entry: Entry }): VNode {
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
