// A hunt is a collection whose puzzles open one after another. A server and an export follow the same rules here.
import type { PlayRules } from '../game/rules.ts';
import { type Puzzle, titleOf } from '../puz/puzzle.ts';
import type { About, Conditions } from './collection.ts';
import { doorAt } from './doors.ts';

/** The most steps that the Make page puts in one hunt. */
export const MAX_STEPS = 30;

export interface Step extends Conditions {
  address: string;
}

/** The whole of a hunt, as its sender knows it. */
export interface Course extends Pick<About, 'title' | 'author' | 'message'> {
  steps: readonly Step[];
}

/**
 * The furthest that a player has come: the step last solved, or whose answer was typed. It names the step and not
 * its number, so it holds when the sender adds or removes others.
 */
export interface Mark {
  address: string;
  isSolved: boolean;
}

/** What keeps a step shut: an earlier step, its day or its answer. */
export type Wait = 'turn' | 'day' | 'answer';

export interface ShownStep {
  address: string;
  /** Only once it is open. */
  title?: string;
  /** Only once it is solved. */
  message?: string;
  waitsFor?: Wait;
  /** The day that it waits for. */
  opens?: string;
}

/** A hunt as far as one player may know it. */
export interface HuntProgress extends Pick<About, 'title' | 'author'> {
  count: number;
  solved: number;
  /** Those that are solved, and the next. */
  steps: ShownStep[];
  /** Only once all are solved. */
  message?: string;
}

/** A game that can be won has to be. One that is only scored, such as Wordless with no list, has to end. */
export function isSolution(rules: Pick<PlayRules, 'status' | 'checklist'>, state: unknown): boolean {
  const status = rules.status(state);
  return status === 'won' || (status === 'finished' && !rules.checklist?.(state));
}

/** Where one player stands on a course, at the time `now`. */
export class Trail {
  readonly solved: number;
  private readonly course: Course;
  private readonly mark: Mark | undefined;
  private readonly hasAnswered: boolean;
  private readonly now: number;

  constructor(course: Course, mark: Mark | undefined, now: number) {
    const index = course.steps.findIndex(({ address }) => address === mark?.address);
    this.course = course;
    this.now = now;
    this.mark = index < 0 ? undefined : mark;
    this.solved = this.mark ? index + Number(this.mark.isSolved) : 0;
    this.hasAnswered = this.mark?.isSolved === false;
  }

  /** Undefined for a step that is open. */
  waitAt(index: number): Wait | undefined {
    const { opens, answer } = this.course.steps[index] ?? {};
    if (index > this.solved) return 'turn';
    if (doorAt(this.now, opens)) return 'day';
    return index === this.solved && answer && !this.hasAnswered ? 'answer' : undefined;
  }

  /** Solving an earlier step again changes nothing. */
  afterSolving(index: number): Mark | undefined {
    const step = this.course.steps[index];
    const isNext = step && index === this.solved && !this.waitAt(index);
    return isNext ? { address: step.address, isSolved: true } : this.mark;
  }

  /** Takes an `answerDigest`. A wrong one changes nothing. */
  afterAnswer(digest: string): Mark | undefined {
    const step = this.course.steps[this.solved];
    const isRight = step?.answer === digest && this.waitAt(this.solved) === 'answer';
    return isRight ? { address: step.address, isSolved: false } : this.mark;
  }

  /** `open` is called for no step that is shut. */
  async progress(open: (address: string) => Promise<{ puzzle: Puzzle }>): Promise<HuntProgress> {
    const { title, author, message, steps } = this.course;
    const { solved } = this;
    const shown = steps.slice(0, solved + 1).map(async ({ address, opens }, index): Promise<ShownStep> => {
      const waitsFor = this.waitAt(index);
      if (waitsFor) return { address, waitsFor, ...(waitsFor === 'day' && { opens }) };
      const { puzzle } = await open(address);
      return { address, title: titleOf(puzzle), ...(index < solved && { message: puzzle.message }) };
    });
    const count = steps.length;
    return {
      title,
      author,
      count,
      solved,
      steps: await Promise.all(shown),
      ...(solved === count && { message }),
    };
  }
}
