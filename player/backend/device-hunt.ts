// A hunt with no server: that of an export, of a gift that was received, or of a sender's preview.
import { answerDigest } from '../../schema/api/collection.ts';
import { type Course, type HuntProgress, type Mark, Trail } from '../../schema/api/hunt.ts';
import { coded } from '../../schema/messages/coded.ts';
import { PlayerError } from '../errors.ts';
import { openStore } from '../storage/store.ts';
import type { Hunt, OpenedPuzzle } from './backend.ts';

/** Where a player's mark is kept. */
interface Marks {
  read(): Promise<Mark | undefined>;
  change(next: (mark: Mark | undefined) => Mark | undefined): Promise<Mark | undefined>;
}

const stored = openStore('hunts', (value): value is Mark & { version: 1 } => {
  const { version, address, isSolved } = Object(value);
  return version === 1 && typeof address === 'string' && typeof isSolved === 'boolean';
});

export function storedMarks(key: string): Marks {
  return {
    read: () => stored.read(key),
    change: (next) =>
      stored.change(key, (before) => {
        const mark = next(before);
        return mark && { ...mark, version: 1 as const };
      }),
  };
}

/** For a preview, which saves nothing. */
export function passingMarks(first: Mark | undefined): Marks {
  let mark = first;
  return {
    read: async () => mark,
    async change(next): Promise<Mark | undefined> {
      mark = next(mark);
      return mark;
    },
  };
}

/** `openAny` opens a step whether or not it has been reached. */
export function deviceHunt(
  course: Course,
  openAny: (address: string) => Promise<OpenedPuzzle>,
  marks: Marks,
): Hunt {
  const trailAt = (mark: Mark | undefined): Trail => new Trail(course, mark, Date.now());
  const stepOf = (wanted: string): number => course.steps.findIndex(({ address }) => address === wanted);
  const move = async (next: (trail: Trail) => Mark | undefined): Promise<HuntProgress> =>
    trailAt(await marks.change((mark) => next(trailAt(mark)))).progress(openAny);

  return {
    progress: async () => trailAt(await marks.read()).progress(openAny),
    async open(address): Promise<OpenedPuzzle> {
      const step = stepOf(address);
      if (step < 0 || trailAt(await marks.read()).waitAt(step))
        throw new PlayerError(coded('stepShut'), address);
      return { ...(await openAny(address)), step };
    },
    solve: (address) => move((trail) => trail.afterSolving(stepOf(address))),
    async answer(typed): Promise<HuntProgress> {
      // The gallery loads this module, and does without the hash library.
      const digest = answerDigest(typed, (await import('./sha256.ts')).sha256);
      return move((trail) => trail.afterAnswer(digest));
    },
    restart: () => move(() => undefined),
  };
}
