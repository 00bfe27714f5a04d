// One pupil's visit to a SCORM 1.2 package. Browsers cut off what a closing page sends, so each gain is committed at
// once. It is kept in the browser too, and whatever the system missed is sent again on the next visit.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { PAGE, sharedList } from '../../storage/settings.ts';
import { onRefresh } from '../../ui/refresh.ts';
import { bestOf, type Earned, formatMarks, type Marks, parseMarks, scoreOf } from './marks.ts';

/** What a learning system puts in a window around the package. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSGetLastError(): unknown;
}

/** `review` means that the system has opened the lesson without credit. */
export type Recording = 'recorded' | 'review' | 'refused' | 'absent';

export interface Lesson {
  readonly name: string;
  /** The seat of this pupil's games. Nothing is stored for someone unknown, since the next person would find it. */
  readonly saves: string | undefined;
  readonly marks: ReadonlySignal<Marks>;
  readonly score: ReadonlySignal<number>;
  readonly recording: ReadonlySignal<Recording>;
  earn(key: string, earned: Earned): void;
  /** Keeps a hunt's place. */
  moveTo(place: number | undefined): void;
}

/** Call it once a page. `keys` are those of the package's puzzles. */
export function startLesson(keys: readonly string[]): Lesson {
  const api = findApi();
  // A second start is refused after a reload, and the system then goes on with the first.
  succeeds(() => api?.LMSInitialize(''));
  const known = api && readPupil(api);
  const saves = known?.id ? `lesson/${JSON.stringify([known.id, PAGE])}` : undefined;
  const kept = saves ? sharedList(saves) : signal<string[]>([]);
  const marks = signal(bestOf(keys, parseMarks(known?.data ?? ''), parseMarks(String(kept.peek()))));
  const score = computed(() => Math.max(known?.score ?? 0, scoreOf(keys, marks.value)));
  const recording = signal<Recording>(api ? 'refused' : 'absent');
  const timeShown = startClock();

  /** Without the pupil's earlier results, anything sent could take the place of better ones. */
  function commit(): void {
    if (!api || !known) return;
    const { puzzles } = marks.peek();
    const isDone = keys.every((key) => puzzles[key]?.isFinished);
    const isSettled = ['passed', 'failed', 'completed'].includes(known.status);
    // Someone who has only looked has no grade yet.
    const hasGrade = Object.keys(puzzles).length > 0;
    const values = {
      'cmi.suspend_data': formatMarks(marks.peek()),
      ...(hasGrade && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': String(score.peek()),
      }),
      ...(!isSettled && { 'cmi.core.lesson_status': isDone ? 'completed' : 'incomplete' }),
      'cmi.core.session_time': formatTimespan(timeShown()),
      // Otherwise a system starts the next visit afresh, and its lower score may count.
      'cmi.core.exit': 'suspend',
    };
    const answers = Object.entries(values).map((entry) => succeeds(() => api.LMSSetValue(...entry)));
    const isTaken = succeeds(() => api.LMSCommit('')) && answers.every(Boolean);
    recording.value = !isTaken ? 'refused' : known.isReview ? 'review' : 'recorded';
  }

  function change(next: Marks): void {
    if (formatMarks(next) === formatMarks(marks.peek())) return;
    marks.value = next;
    kept.value = [formatMarks(next)];
    commit();
  }

  commit();
  // A second tab would otherwise close on the lower score that it started with.
  kept.subscribe((texts) => {
    const { puzzles } = bestOf(keys, marks.peek(), parseMarks(String(texts)));
    marks.value = { ...marks.peek(), puzzles };
  });
  onRefresh(() => recording.peek() === 'refused' && commit());
  document.addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener(
    'pagehide',
    () => {
      commit();
      succeeds(() => api?.LMSFinish(''));
      // A page that Back restores has a finished session.
      addEventListener('pageshow', () => location.reload());
    },
    { once: true },
  );

  return {
    ...{ saves, marks, score, recording },
    name: known?.name ?? '',
    earn: (key, earned) => change(bestOf(keys, marks.peek(), { puzzles: { [key]: earned } })),
    moveTo: (place) => change({ ...marks.peek(), place }),
  };
}

/** The nearest one: in the windows around this one, then in whichever opened them, and so on. */
function findApi(): Api | undefined {
  const seen = new Set<Window>();
  for (
    let view: Window | null = window;
    view && !seen.has(view);
    view = view.parent && view.parent !== view ? view.parent : view.opener
  ) {
    seen.add(view);
    try {
      const { API } = view as { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // That window is another site's.
    }
  }
  return undefined;
}

/** Systems answer "true", or true, and some throw. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

interface Pupil {
  id: string;
  name: string;
  data: string;
  status: string;
  score: number;
  isReview: boolean;
}

/** Undefined if the system does not say who this is, or what they have earned. */
function readPupil(api: Api): Pupil | undefined {
  const get = (element: string): string => String(api.LMSGetValue(element) ?? '');
  function need(element: string): string {
    const value = get(element);
    if (Number(api.LMSGetLastError())) throw new Error(element);
    return value;
  }
  try {
    return {
      id: need('cmi.core.student_id'),
      data: need('cmi.suspend_data'),
      status: need('cmi.core.lesson_status'),
      score: Math.min(100, Number(need('cmi.core.score.raw')) || 0),
      // It comes as "Last, First".
      name: get('cmi.core.student_name').split(',').reverse().join(' ').replace(/\s+/g, ' ').trim(),
      isReview: get('cmi.core.credit') === 'no-credit',
    };
  } catch {
    return undefined;
  }
}

/** Gives the milliseconds for which the page has been in view. */
function startClock(): () => number {
  let [banked, since, isShown] = [0, performance.now(), !document.hidden];
  const read = (): number => banked + (isShown ? performance.now() - since : 0);
  document.addEventListener('visibilitychange', () => {
    [banked, since, isShown] = [read(), performance.now(), !document.hidden];
  });
  return read;
}

/** As "0001:02:03". */
function formatTimespan(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const pad = (part: number, length = 2): string => String(Math.floor(part)).padStart(length, '0');
  return `${pad(seconds / 3600, 4)}:${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
