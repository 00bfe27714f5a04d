import type { Signal } from '@preact/signals';
import { setting } from '../../../storage/settings.ts';
import type { JigsawSession } from '../game.ts';

const MOST_ROOMS = 10;

interface Remembered {
  room: string;
  notes: unknown;
}

/** Read afresh each time, since another tab may have added a room. */
function stored(): Signal<(Remembered | null)[]> {
  return setting<(Remembered | null)[]>('jigsaw/rooms', [], Array.isArray);
}

/** A room has no save, and a player's trays are their own, so this browser keeps them. */
export function roomNotes(room: string): Pick<JigsawSession, 'notes' | 'keepNotes'> {
  return {
    notes: () =>
      stored()
        .peek()
        .find((entry) => entry?.room === room)?.notes,
    keepNotes(notes): void {
      const rooms = stored();
      const others = rooms.peek().filter((entry) => entry?.room !== room);
      rooms.value = [{ room, notes }, ...others].slice(0, MOST_ROOMS);
    },
  };
}
