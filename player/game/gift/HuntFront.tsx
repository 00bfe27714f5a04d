// What a hunt shows between its puzzles: the parcel, what the next step waits for, the clues so far, and the finish.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LENGTHS } from '../../../schema/api/collection.ts';
import { startOf } from '../../../schema/api/doors.ts';
import type { HuntProgress, ShownStep } from '../../../schema/api/hunt.ts';
import type { Hunt } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { attempt } from '../../errors.ts';
import { useBusy } from '../../ui/async.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { NameField, takeName } from '../../ui/fields.tsx';
import { formatDate, t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Linked } from '../../ui/PuzzleMessage.tsx';
import { hrefOf, route } from '../../ui/route.ts';
import { NameForm, Parcel, WaysOut, Words } from './scenes.tsx';

const ShareCard = lazy(async () => (await import('../../share/ShareDialog.tsx')).ShareCard);

interface FrontProps {
  hunt: Hunt;
  progress: HuntProgress;
  /** Only while a name is still to be given. */
  onName?(name: string): void;
  onStep(progress: HuntProgress, step: number): void;
  onRestart(): Promise<void>;
}

export function HuntFront(props: FrontProps): VNode {
  const { progress } = props;
  const { title = t.parcel.hunt, author, message, solved, count, steps } = progress;
  const next = steps[solved];
  if (!next) {
    return (
      <section class="finale hunt-finish" aria-label={t.casual.result}>
        <span class="cover wrapped" />
        <Words message={message} author={author} />
        <Extras {...props} />
        <Confetti />
      </section>
    );
  }
  const clue = steps[solved - 1]?.message;
  return (
    <Parcel title={title} author={solved === 0 ? author : undefined}>
      <p class="hunt-count">{solved === 0 ? t.gift.puzzles({ count }) : t.gift.solved({ solved, count })}</p>
      {solved > 0 && <progress value={solved} max={count} aria-hidden="true" />}
      {clue && (
        <blockquote class="hunt-clue" dir="auto">
          <Linked text={clue} />
        </blockquote>
      )}
      <WayOn {...props} next={next} />
      <Extras {...props} />
    </Parcel>
  );
}

function WayOn({ hunt, progress, next, onName, onStep }: FrontProps & { next: ShownStep }): VNode {
  const { solved } = progress;
  const [isWrong, setWrong] = useState(false);
  const [isBusy, run] = useBusy();

  async function answer(form: HTMLFormElement): Promise<void> {
    const field = form.elements.namedItem('answer') as HTMLInputElement;
    const now = await hunt.answer(field.value);
    if (now.steps[solved]?.waitsFor === 'answer') {
      setWrong(true);
      field.select();
      return;
    }
    onName?.(takeName(form));
    onStep(now, solved);
  }

  if (next.opens) {
    return <p>{t.gift.opensOn({ day: formatDate(startOf(next.opens), { dateStyle: 'long' }) })}</p>;
  }
  if (!next.waitsFor) {
    const action = solved === 0 ? t.casual.open : t.casual.carryOn;
    return onName ? (
      <NameForm
        action={action}
        note={t.gift.makerSees}
        onName={(name) => {
          onName(name);
          onStep(progress, solved);
        }}
      />
    ) : (
      <button type="button" class="button primary" onClick={() => onStep(progress, solved)}>
        {action}
      </button>
    );
  }
  return (
    <form
      class="hunt-answer"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void run(() => attempt(answer(form), t.gift.noNext));
      }}
    >
      {onName && <NameField isRecorded note={t.gift.makerSees} />}
      <label class="field">
        {t.gift.typeAnswer}
        <input
          name="answer"
          required
          maxLength={MAX_LENGTHS.answer}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={isWrong}
          onInput={() => setWrong(false)}
        />
      </label>
      <p role="status">{isWrong && t.gift.wrongAnswer}</p>
      <button type="submit" class="button primary" aria-busy={isBusy}>
        {t.gift.unlock}
      </button>
    </form>
  );
}

/** In small print: the steps that are solved, and the ways to start again or leave. */
function Extras({ hunt, progress, onStep, onRestart }: FrontProps): VNode {
  const { title = '', solved, count, steps } = progress;
  const [isSharing, setSharing] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const first = steps[0]?.address ?? '';
  const isOnSite = !backend.launch.gift && route.value.page === 'gift';
  return (
    <div class="hunt-extras">
      {solved > 0 && (
        <details>
          <summary>{t.gift.soFar}</summary>
          <ol>
            {steps.slice(0, solved).map(({ address, title, message }, step) => (
              <li key={address} dir="auto">
                <button type="button" onClick={() => onStep(progress, step)}>
                  {title}
                </button>{' '}
                <Linked text={message ?? ''} />
              </li>
            ))}
          </ol>
        </details>
      )}
      <div class="row">
        {solved > 0 && (
          <button type="button" onClick={() => setAsking(true)}>
            {t.gift.startAgain}
          </button>
        )}
        {isOnSite && hunt.sender && (
          <>
            <a href={hrefOf('gift', first, { preview: '' })}>{t.gift.previewSteps}</a>
            {/* An unlisted hunt has no card to share it from. */}
            <button type="button" onClick={() => setSharing(true)}>
              {t.shell.share}
            </button>
          </>
        )}
        {isOnSite && <a href={hrefOf('gallery')}>{t.shell.gallery}</a>}
        {solved === count && <WaysOut address={first} />}
      </div>
      {isSharing && <ShareCard card={{ address: first, title, count }} onClose={() => setSharing(false)} />}
      {isAsking && (
        <Confirm
          title={t.gift.askStartAgain}
          action={t.gift.startAgain}
          onConfirm={() => attempt(onRestart(), t.shell.gameDidNotStart)}
          onClose={() => setAsking(false)}
        >
          {t.gift.startAgainNote}
        </Confirm>
      )}
    </div>
  );
}
