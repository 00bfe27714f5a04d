// What a pupil has earned in a lesson, and the short text that a learning system keeps it in.
import { sha256 } from '../../backend/sha256.ts';

export interface Earned {
  /** From 0 to 100. */
  mark: number;
  /** A game of it has been played to its end. */
  isFinished: boolean;
}

export interface Marks {
  /** By `keyOf`. */
  puzzles: Record<string, Earned>;
  /** In a hunt: twice the step that is open, and one more once it is solved. Absent before it begins. */
  place?: number;
}

const VERSION = '1';
const KEY_LENGTH = 6;

/** It is not the puzzle's place, so a teacher can add and reorder puzzles without moving anyone's marks. */
export function keyOf({ address, id }: { address: string; id: string }): string {
  const number = Number.parseInt(sha256(`${id} ${address}`).slice(0, 12), 16);
  return number.toString(36).padStart(KEY_LENGTH, '0').slice(-KEY_LENGTH);
}

/** The version, a hunt's place, and eight characters a puzzle: "1.5.k3f9a05l". */
export function formatMarks({ puzzles, place }: Marks): string {
  const entries = Object.entries(puzzles).map(
    ([key, { mark, isFinished }]) => key + (2 * mark + Number(isFinished)).toString(36).padStart(2, '0'),
  );
  return [VERSION, place ?? '', entries.join('')].join('.');
}

/** Any other text, such as that of a package which this one replaced, gives no marks. */
export function parseMarks(text: string): Marks {
  const [, place, entries = ''] = text.match(/^1\.(\d*)\.((?:[a-z\d]{8})*)$/) ?? [];
  const puzzles = (entries.match(/.{8}/g) ?? []).map((entry): [string, Earned] => {
    const value = Number.parseInt(entry.slice(KEY_LENGTH), 36);
    return [entry.slice(0, KEY_LENGTH), { mark: Math.min(100, value >> 1), isFinished: value % 2 === 1 }];
  });
  return { puzzles: Object.fromEntries(puzzles), place: place ? Number(place) : undefined };
}

/** The better of both for each of `keys`. Marks for any other puzzle are dropped, so the text never outgrows its room. */
export function bestOf(keys: readonly string[], a: Marks, b: Marks): Marks {
  const puzzles = keys.flatMap((key): [string, Earned][] => {
    const both = [a.puzzles[key], b.puzzles[key]];
    const mark = Math.max(...both.map((earned) => earned?.mark ?? 0));
    const isFinished = both.some((earned) => earned?.isFinished);
    return both.some(Boolean) ? [[key, { mark, isFinished }]] : [];
  });
  const place = Math.max(a.place ?? -1, b.place ?? -1);
  return { puzzles: Object.fromEntries(puzzles), place: place < 0 ? undefined : place };
}

/** The mean of all the puzzles, rounded down so that 100 means full marks. */
export function scoreOf(keys: readonly string[], { puzzles }: Marks): number {
  return Math.floor(keys.reduce((sum, key) => sum + (puzzles[key]?.mark ?? 0), 0) / keys.length);
}
