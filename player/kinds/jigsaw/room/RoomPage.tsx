import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomAnswer } from '../../../../schema/api/rooms.ts';
import { imageUrl } from '../../../../schema/api/urls.ts';
import { type JigsawPuzzle, titleOf } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../../backend/backend.ts';
import { request } from '../../../backend/http/request.ts';
import { NameField, takeName } from '../../../shell/game/NameField.tsx';
import { Cover, thumbnailUrl } from '../../../shell/game/PuzzleSummary.tsx';
import { hrefOf, type Route } from '../../../shell/route.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { RoomTable } from './RoomTable.tsx';
import { readEntry, writeEntry } from './seat.ts';
import './rooms.css';

const NAMES_SHOWN = 3;

type Room = RoomAnswer & { opened: OpenedPuzzle<JigsawPuzzle> };

export function RoomPage({ route }: { route: Route }): VNode {
  return <Visit key={route.rest} id={route.rest} />;
}

function Visit({ id }: { id: string }): VNode {
  const [room, setRoom] = useState<Room | Error>();
  const [entry, setEntry] = useState(() => readEntry(id));
  useEffect(() => void findRoom(id).then(setRoom, setRoom), [id]);

  function enter(name: string): void {
    writeEntry({ name, invites: false });
    setEntry(readEntry(id));
  }

  if (!room) return <h1 class="visually-hidden">Opening the room</h1>;
  if (room instanceof Error) {
    return (
      <div class="page narrow">
        <h1>This room cannot be opened</h1>
        <p>{room.message}</p>
        <p>
          <a href={hrefOf('gallery')}>See the puzzles here.</a>
        </p>
      </div>
    );
  }
  return entry ? (
    <RoomTable id={id} opened={room.opened} entry={entry} />
  ) : (
    <Doorstep room={room} onEnter={enter} />
  );
}

async function findRoom(id: string): Promise<Room> {
  const room = await request<RoomAnswer>(`api/rooms/${encodeURIComponent(id)}`);
  const { address } = room;
  const puzzle = room.puzzle as JigsawPuzzle;
  return {
    ...room,
    opened: { address, id: room.id, puzzle, fromDisk: false, imageUrl: (path) => imageUrl(address, path) },
  };
}

/** Asks a newcomer's name. The card stays if the dialog is closed. */
function Doorstep({ room, onEnter }: { room: Room; onEnter(name: string): void }): VNode {
  const [isAsking, setAsking] = useState(true);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    onEnter(takeName(event.currentTarget as HTMLFormElement));
  }

  return (
    <div class="page narrow">
      <h1>Play together</h1>
      <div class="card stack">
        <Summary room={room} />
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          Join the room
        </button>
      </div>
      {isAsking && (
        <Dialog title="Join this jigsaw" onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={join}>
            <Summary room={room} />
            <NameField />
            <button type="submit" class="button primary">
              Join
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}

function Summary({ room: { opened, pieces, present } }: { room: Room }): VNode {
  const more = present.length - NAMES_SHOWN;
  const names = more > 1 ? [...present.slice(0, NAMES_SHOWN), `${more} others`] : present;
  return (
    <div class="puzzle-summary">
      <Cover url={thumbnailUrl(opened)} />
      <div>
        <strong>{titleOf(opened.puzzle)}</strong>
        <p class="muted">{pieces.toLocaleString('en')} pieces</p>
        <p class="muted">
          {names.length > 0
            ? `Here now: ${new Intl.ListFormat('en').format(names)}`
            : 'Nobody else is here yet.'}
        </p>
      </div>
    </div>
  );
}
