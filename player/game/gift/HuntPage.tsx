// A hunt is played as a gift. Its page opens on the parcel, or on the step that the address names.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Course, HuntProgress, Mark } from '../../../schema/api/hunt.ts';
import type { Hunt, OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { deviceHunt, passingMarks } from '../../backend/device-hunt.ts';
import { huntAt } from '../../backend/open-address.ts';
import { useLoaded } from '../../ui/async.ts';
import { speakAsGift } from '../../ui/language/choice.ts';
import { t } from '../../ui/language/messages.ts';
import { route } from '../../ui/route.ts';
import { unlessStep } from '../current-game.ts';
import { NotOpen } from '../GameView.tsx';
import { HuntView, type Spot } from './HuntView.tsx';
import { PreviewBar } from './scenes.tsx';

/** `address` is that of any step. For anyone but the sender, a preview is the hunt itself. */
export function HuntPage({ address, isPreview = false }: { address: string; isPreview?: boolean }): VNode {
  const { value: view, failed } = useLoaded(async () => {
    const hunt = await huntAt(address);
    const opened = await hunt.open(address).catch(unlessStep);
    if (opened) await speakAsGift(opened.puzzle.language);
    if (isPreview && hunt.sender)
      return <HuntPreview course={await hunt.sender.course()} open={hunt.sender.open} />;
    const first = opened?.step ? { step: opened.step } : undefined;
    // A site's hunt is its collection.
    const asksName = backend.site && route.peek().page !== 'embed' && !opened?.fromDisk;
    return <HuntView hunt={hunt} first={first} saves="hunt" asksName={asksName} />;
  }, []);
  return view ?? <NotOpen failed={failed} />;
}

/** A screen that the preview can jump to, with the progress that a player would have there. */
interface Stop {
  label: string;
  mark?: Mark;
  spot?: Spot;
}

/** The hunt as it will be played, with every day come and nothing saved. */
export function HuntPreview({
  course,
  open,
}: {
  course: Course;
  open(address: string): Promise<OpenedPuzzle>;
}): VNode {
  const stops = stopsOn(course);
  // An object, so that choosing the same stop again starts it afresh.
  const [chosen, choose] = useState({ name: 'opening', turn: 0 });
  const { mark, spot } = stops.get(chosen.name) ?? {};
  const hunt = useMemo((): Hunt => {
    const steps = course.steps.map(({ address, answer }) => ({ address, answer }));
    return deviceHunt({ ...course, steps }, open, passingMarks(mark));
  }, [chosen]);

  const bar = (progress: HuntProgress, now: Spot | undefined): VNode => (
    <PreviewBar>
      <label class="field">
        <span class="visually-hidden">{t.gift.screen}</span>
        <select
          value={stopAt(progress, now)}
          onChange={(event) => choose({ name: event.currentTarget.value, turn: chosen.turn + 1 })}
        >
          {[...stops].map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </PreviewBar>
  );
  return <HuntView key={chosen.turn} hunt={hunt} first={spot} bar={bar} />;
}

function stopsOn({ steps }: Course): Map<string, Stop> {
  const stops = new Map<string, Stop>([['opening', { label: t.casual.openingStep }]]);
  let mark: Mark | undefined;
  for (const [step, { address, answer }] of steps.entries()) {
    const number = step + 1;
    // The first step's question is on the opening.
    if (answer && step > 0) stops.set(`question ${step}`, { label: t.gift.questionOf({ number }), mark });
    stops.set(`puzzle ${step}`, {
      label: t.gift.puzzleOf({ number }),
      mark: { address, isSolved: false },
      spot: { step },
    });
    mark = { address, isSolved: true };
    stops.set(`ending ${step}`, {
      label: t.gift.endingOf({ number }),
      mark,
      spot: { step, skipsGame: true },
    });
  }
  return stops.set('finish', { label: t.gift.finish, mark });
}

function stopAt({ solved, count, steps }: HuntProgress, spot: Spot | undefined): string {
  if (spot) return `${spot.step < solved ? 'ending' : 'puzzle'} ${spot.step}`;
  if (solved === count) return 'finish';
  return solved > 0 && steps[solved]?.waitsFor ? `question ${solved}` : 'opening';
}
