/** @needs maker */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_LENGTHS } from '../../../schema/api/collection.ts';
import { MAX_STEPS } from '../../../schema/api/hunt.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { foldAnswer } from '../../../schema/lists/alphabet.ts';
import { isMystery, titleOf } from '../../../schema/puz/puzzle.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import { thumbnailUrl } from '../../backend/backend.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { isTemporary } from '../../errors.ts';
import { HuntPreview } from '../../game/gift/HuntPage.tsx';
import { translateName } from '../../kinds/registry.ts';
import { Ways } from '../../share/Ways.tsx';
import { useCurrent } from '../../ui/async.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce, useNotice } from '../../ui/notices.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { hrefOf, type Route, redirect } from '../../ui/route.ts';
import { PuzzleCards } from '../gallery/PuzzleCards.tsx';
import { addStep, changeDraft, courseOf, type Draft, type DraftStep, draft, EMPTY } from './draft.ts';
import './hunt.css';

/** Puts puzzles in order, to be sent as one file. `#/hunt/<puzzle>` adds that puzzle first. */
export function MakeHuntPage({ route: { rest: added } }: { route: Route }): VNode {
  const [isChoosing, setChoosing] = useState(false);
  /** The draft before a removal, and after it. */
  const [undo, setUndo] = useState<{ before: Draft; after: Draft }>();
  const { title, author, message, steps } = draft.value;
  useEffect(() => {
    if (!added) return;
    addStep(added);
    redirect(hrefOf('hunt'));
  }, [added]);
  const action = { label: t.makeHunt.undo, onClick: () => undo && changeDraft(undo.before) };
  useNotice(undo?.after === draft.value ? { text: t.makeHunt.removed, action } : undefined);

  function remove(change: Partial<Draft>): void {
    const before = draft.peek();
    changeDraft(change);
    setUndo({ before, after: draft.peek() });
  }

  return (
    <div class="page narrow make-hunt">
      <h1>{t.makeHunt.heading}</h1>
      <p class="muted">{t.makeHunt.intro}</p>
      <ol class="hunt-steps">
        {steps.map((step, index) => (
          <StepCard
            key={step.address}
            step={step}
            index={index}
            onRemove={() => remove({ steps: steps.toSpliced(index, 1) })}
          />
        ))}
      </ol>
      {steps.length < MAX_STEPS ? (
        <div class="row">
          <a class={steps.length < 2 ? 'button primary' : 'button'} href={hrefOf('make', '', { hunt: '' })}>
            <Icon name="plus" /> {t.makeHunt.makeStep}
          </a>
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            <Icon name="gallery" /> {t.makeHunt.chooseStep}
          </button>
        </div>
      ) : (
        <p class="muted">{t.makeHunt.full({ limit: MAX_STEPS })}</p>
      )}
      {steps.length > 0 && (
        <>
          <div class="card stack">
            <label class="field">
              {t.makeHunt.title}
              <input
                dir="auto"
                value={title}
                maxLength={MAX_LENGTHS.title}
                placeholder={t.parcel.hunt}
                onInput={(event) => changeDraft({ title: event.currentTarget.value })}
              />
            </label>
            <label class="field">
              {t.makeHunt.author}
              <input
                dir="auto"
                value={author}
                maxLength={MAX_LENGTHS.author}
                onInput={(event) => changeDraft({ author: event.currentTarget.value })}
              />
            </label>
            <label class="field">
              {t.makeHunt.message}
              <textarea
                dir="auto"
                rows={2}
                value={message}
                maxLength={MAX_LENGTHS.message}
                onInput={(event) => changeDraft({ message: event.currentTarget.value })}
              />
            </label>
            {/* A file that waits to be sent is of the draft as it was. */}
            <Ways
              key={draft.value}
              downloads={backendPart('huntDownloads')(courseOf(draft.value))}
              preview={hrefOf('hunt-preview')}
            />
          </div>
          <button type="button" class="button quiet" onClick={() => remove(EMPTY)}>
            {t.makeHunt.startNew}
          </button>
        </>
      )}
      {isChoosing && <Chooser onClose={() => setChoosing(false)} />}
    </div>
  );
}

export function DraftPreview(): VNode | null {
  const [course] = useState(() => courseOf(draft.peek()));
  useEffect(() => {
    if (course.steps.length === 0) redirect(hrefOf('hunt'));
  }, []);
  return course.steps.length === 0 ? null : (
    <HuntPreview course={course} open={(address) => backend.openPuzzle(address)} />
  );
}

function StepCard({ step, index, onRemove }: { step: DraftStep; index: number; onRemove(): void }): VNode {
  const { address, answer } = step;
  const { steps } = draft.value;
  // Null for a puzzle that has been deleted.
  const { value: opened } = useCurrent(
    () =>
      backend
        .openPuzzle(address)
        .catch((error: unknown) => (isTemporary(error) ? Promise.reject(error) : null)),
    [],
  );
  const title = opened ? titleOf(opened.puzzle) : '';

  function moveTo(place: number): void {
    changeDraft({ steps: steps.toSpliced(index, 1).toSpliced(place, 0, step) });
    announce(t.gift.stepOf({ number: place + 1, count: steps.length }));
  }

  const control = (icon: IconName, label: string, onClick: () => void, isIdle = false): VNode => (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      aria-disabled={isIdle || undefined}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <li class="card" aria-label={t.gift.stepOf({ number: index + 1, count: steps.length })}>
      <Cover
        url={opened ? thumbnailUrl(opened) : undefined}
        isMystery={opened ? isMystery(opened.puzzle) : false}
      />
      <div>
        <h2 dir="auto">
          {index + 1}. {title}
        </h2>
        {opened && <small class="muted">{translateName(factsOf(opened.puzzle.kind).label)}</small>}
        {opened === null && <p class="fault">{t.makeHunt.gone}</p>}
        {opened && (
          <p class="muted" dir="auto">
            {opened.puzzle.message ?? t.makeHunt.noClue}
          </p>
        )}
      </div>
      <div class="hunt-step-controls">
        {control('up', t.makeHunt.earlier, () => moveTo(index - 1), index === 0)}
        {control('down', t.makeHunt.later, () => moveTo(index + 1), index === steps.length - 1)}
        <a class="button quiet square" href={hrefOf('edit', address)} aria-label={t.shell.editPuzzle}>
          <Icon name="pencil" />
        </a>
        {control('close', t.makeHunt.remove, onRemove)}
      </div>
      <label class="field">
        {t.makeHunt.answer}
        <input
          dir="auto"
          value={answer}
          maxLength={MAX_LENGTHS.answer}
          autocomplete="off"
          onInput={(event) =>
            changeDraft({ steps: steps.with(index, { address, answer: event.currentTarget.value }) })
          }
        />
        {answer.trim() && !foldAnswer(answer) && <small class="fault">{t.makeHunt.noLetters}</small>}
      </label>
    </li>
  );
}

/** On a site, the visitor's own puzzles. */
function Chooser({ onClose }: { onClose(): void }): VNode {
  const [page, setPage] = useState(1);
  const query = { search: '', page };
  const { value } = useCurrent(
    () => backend.site?.managedPuzzles(query) ?? backend.listPuzzles(query),
    [page],
  );
  const taken = new Set(draft.value.steps.map(({ address }) => address));
  const cards = value?.cards.filter(
    (card): card is PuzzleCard => 'address' in card && card.count === undefined && !taken.has(card.address),
  );

  function choose(address: string): void {
    addStep(address);
    onClose();
  }

  return (
    <Dialog wide title={t.makeHunt.chooseStep} onClose={onClose}>
      <div class="stack">
        {cards && <PuzzleCards cards={cards} onChoose={choose} />}
        {cards?.length === 0 && <p class="muted">{t.makeHunt.noneLeft}</p>}
        <Pager page={page} hasMore={value?.hasMore} onPage={setPage} />
      </div>
    </Dialog>
  );
}
