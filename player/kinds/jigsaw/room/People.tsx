import type { VNode } from 'preact';
import type { RoomPlayer } from '../../../../schema/api/rooms.ts';
import { QrCode } from '../../../share/QrCode.tsx';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { absoluteUrl, hrefOf, isLoopback } from '../../../ui/route.ts';
import { Stat } from '../../../ui/Stat.tsx';
import type { RoomGame } from './room-game.ts';
import type { RoomMultiplayer } from './room-multiplayer.ts';
import { colourOf } from './room-multiplayer.ts';

const NAMES_IN_BAR = 4;

export function PlayerCount({ multiplayer }: { multiplayer: RoomMultiplayer }): VNode {
  const here = multiplayer.players.value.filter(({ present }) => present);
  return (
    <>
      <Stat label="Here" value={here.length} />
      <div class="room-names">
        <dt class="visually-hidden">Names</dt>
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
    <Dialog title="Invite the others" onClose={onClose}>
      <div class="stack">
        <p>Anyone with this link can join in, now or another day. Keep it to come back yourself.</p>
        <CopyLink label="Room link" url={url} />
        <QrCode url={url} />
        {isLoopback() && (
          <p class="muted">
            This link works only on this computer. For the others, change its start to an address of the site
            that they can reach.
          </p>
        )}
        <Players multiplayer={multiplayer} caption="In this room" />
        <button type="button" class="button primary" onClick={onClose}>
          To the table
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
      <Players multiplayer={multiplayer} caption="Who joined how many" />
      {earlier > 0 && <p class="muted">{earlier.toLocaleString('en')} more joined before the room opened.</p>}
    </>
  );
}

function Players({ multiplayer, caption }: { multiplayer: RoomMultiplayer; caption: string }): VNode {
  const players = multiplayer.players.value
    .filter(({ present, joins }) => present || joins > 0)
    .sort((a, b) => b.joins - a.joins);
  const noteOn = ({ seat, present }: RoomPlayer): string =>
    seat === multiplayer.seat ? ' (you)' : present ? '' : ' (away)';
  return (
    <table class="room-players">
      <caption>{caption}</caption>
      <thead class="visually-hidden">
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Joins</th>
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
            <td>
              {player.joins.toLocaleString('en')} <span class="muted">joined</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
