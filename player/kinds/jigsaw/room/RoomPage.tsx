/** @needs server */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isMystery, titleOf } from '../../../../schema/puz/puzzle.ts';
import type { Room } from '../../../backend/backend.ts';
import { Cover, thumbnailUrl } from '../../../ui/Cover.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NameField, takeName } from '../../../ui/fields.tsx';
import { formatList, t } from '../../../ui/language/messages.ts';
import type { RoomPageProps } from '../../kind.ts';
import { RoomTable } from './RoomTable.tsx';
import { readEntry, writeEntry } from './seat.ts';
import './rooms.css';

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
