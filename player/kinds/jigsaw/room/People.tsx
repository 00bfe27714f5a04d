import type { VNode } from 'preact';
import type { RoomPlayer } from '../../../../schema/api/rooms.ts';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { rich, t } from '../../../ui/language/messages.ts';
import { QrCode } from '../../../ui/QrCode.tsx';
import { absoluteUrl, hrefOf, isLoopback } from '../../../ui/route.ts';
import { Stat } from '../../Stat.tsx';
import type { RoomGame } from './room-game.ts';
import type { RoomMultiplayer } from './room-multiplayer.ts';
import { colourOf } from './room-multiplayer.ts';

const NAMES_IN_BAR = 4;

export function PlayerCount({ multiplayer }: { multiplayer: RoomMultiplayer }): VNode {
  const here = multiplayer.players.value.filter(({ present }) => present);
  return (
    <>
      <Stat label={t.room.here} value={here.length} />
      <div class="room-names">
        <dt class="visually-hidden">{t.room.names}</dt>
        {here.slice(0, NAMES_IN_BAR).map(({ seat, name }) => (
          <dd key={seat} dir="auto" style={{ background: colourOf(seat) }}>
            {name}
          </dd>
        ))}
        {here.length > NAMES_IN_BAR && <dd class="more">+{here.length - NAMES_IN_BAR}</dd>}
      </div>
    </>
  );
}

interface InviteDialogProps {
  id: string;
  multiplayer: RoomMultiplayer;
  onClose(): void;
}

/** The room's link, and who has come. */
export function InviteDialog({ id, multiplayer, onClose }: InviteDialogProps): VNode {
  const url = absoluteUrl(hrefOf('room', id));
  return (
    <Dialog title={t.room.inviteTitle} onClose={onClose}>
      <div class="stack">
        <p>{t.room.inviteNote}</p>
        <CopyLink label={t.room.link} url={url} />
        <QrCode url={url} />
        {isLoopback() && <p class="muted">{t.room.onlyHere}</p>}
        <Players multiplayer={multiplayer} caption={t.room.inRoom} />
        <button type="button" class="button primary" onClick={onClose}>
          {t.room.toTable}
        </button>
      </div>
    </Dialog>
  );
}

/** Who joined how many, for the ending. */
export function JoinCounts({ multiplayer, session }: RoomGame): VNode {
  const earlier = multiplayer.players.value.reduce(
    (left, { joins }) => left - joins,
    session.state.value.joins,
  );
  return (
    <>
      <Players multiplayer={multiplayer} caption={t.room.whoJoined} />
      {earlier > 0 && <p class="muted">{t.room.joinedEarlier({ count: earlier })}</p>}
    </>
  );
}

function Players({ multiplayer, caption }: { multiplayer: RoomMultiplayer; caption: string }): VNode {
  const players = multiplayer.players.value
    .filter(({ present, joins }) => present || joins > 0)
    .sort((a, b) => b.joins - a.joins);
  const noteOn = ({ seat, present }: RoomPlayer): string =>
    seat === multiplayer.seat ? ` ${t.room.you}` : present ? '' : ` ${t.room.away}`;
  return (
    <table class="room-players">
      <caption>{caption}</caption>
      <thead class="visually-hidden">
        <tr>
          <th scope="col">{t.room.player}</th>
          <th scope="col">{t.room.joins}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.seat}>
            <th scope="row">
              <span class="room-dot" style={{ background: colourOf(player.seat) }} />
              <bdi>{player.name}</bdi>
              <span class="muted">{noteOn(player)}</span>
            </th>
            <td>{rich(t.room.joinCount({ count: player.joins }), { span: { class: 'muted' } })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
