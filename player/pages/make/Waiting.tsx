import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { type Coded, warningsOf } from '../../../schema/messages/coded.ts';
import { isMystery } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle, Progress, Step } from '../../backend/backend.ts';
import { thumbnailUrl } from '../../backend/backend.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { PlayerError, report } from '../../errors.ts';
import { clearDraft, wasSentAs } from '../../kinds/form/draft.ts';
import type { KindForm } from '../../kinds/form/fields.ts';
import { LOCATION } from '../../kinds/form/source-file.ts';
import { linkTo } from '../../share/links.ts';
import { PreviewLink, PuzzleWays } from '../../share/Ways.tsx';
import { isStoring } from '../../storage/store.ts';
import { useLoaded } from '../../ui/async.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { hrefOf, redirect } from '../../ui/route.ts';

const FORGOTTEN: unknown[] = ['noSuchUpload', 'closedTooSoon'];

export function hrefOfMaking(isForHunt: boolean, ticket?: string): string {
  return hrefOf('make', ticket, isForHunt ? { hunt: '' } : {});
}

export function Waiting({
  ticket,
  form,
  isForHunt,
}: {
  ticket: string;
  form: KindForm;
  isForHunt: boolean;
}): VNode {
  const [status, setStatus] = useState<Progress | (UploadOutcome & { state: 'done' })>({ state: 'making' });
  const heading = usePageHeading();

  useEffect(() => {
    function finish(outcome: UploadOutcome | undefined): void {
      if (outcome?.state === 'failed') {
        redirect(hrefOfMaking(isForHunt));
        // Back may lead to a ticket that is long forgotten, though its puzzle was made.
        if (FORGOTTEN.includes(outcome.code) && !wasSentAs(ticket)) return;
        report(new PlayerError({ ...outcome, code: outcome.code ?? 'stored' }, LOCATION), t.make.notMade);
      } else if (outcome) {
        // After warnings the draft is kept for another try. Only `play` goes straight to the game: elsewhere the link or the files come first.
        const isClean = outcome.warnings.length === 0;
        if (isClean) clearDraft(form, ticket);
        if (isClean && isForHunt) redirect(hrefOf('hunt', outcome.address));
        else if (isClean && !backend.site && backend.hasServer) redirect(hrefOf('play', outcome.address));
        else setStatus(outcome);
      }
    }
    const stop = new AbortController();
    backendPart('making').follow(ticket, setStatus, stop.signal).then(finish, report);
    return () => stop.abort();
  }, [ticket]);

  if (status.state === 'done')
    return <Ready outcome={status} isForHunt={isForHunt} onKeep={() => clearDraft(form, ticket)} />;
  return (
    <div class="page narrow">
      <div class="card stack make-progress">
        <span class="shuffling" />
        <h1 ref={heading} tabIndex={-1}>
          {t.make.making}
        </h1>
        {!backend.hasServer ? (
          <Steps step={status.state === 'working' ? status.step : 'opening'} />
        ) : (
          <>
            <p class="make-place" role="status">
              {describe(status)}
            </p>
            <p class="muted">{t.make.placeKept}</p>
          </>
        )}
      </div>
    </div>
  );
}

function describe(status: Progress): string {
  if (status.state === 'offline') return t.make.stillTrying;
  if (status.state !== 'waiting') return t.make.nearlyThere;
  return status.place === 1 ? t.make.next : t.make.place({ place: status.place });
}

/** A long word list can bring hundreds. */
const WARNINGS_SHOWN = 5;

interface ReadyProps {
  outcome: Extract<UploadOutcome, { state: 'done' }>;
  isForHunt: boolean;
  onKeep(): void;
}

/** What the maker should see before playing: the link on a site, and any warnings. */
function Ready({ outcome, isForHunt, onKeep }: ReadyProps): VNode {
  const { address, listed } = outcome;
  const warnings = warningsOf(outcome);
  const heading = usePageHeading();
  const { value: opened } = useLoaded(() => backend.openPuzzle(address), [address]);
  const thumbnail = opened && thumbnailUrl(opened);
  const addToHunt = (
    <a
      class={isForHunt ? 'button primary make-submit' : 'button make-submit'}
      href={hrefOf('hunt', address)}
      onClick={onKeep}
    >
      <Icon name="plus" /> {t.makeHunt.addToHunt}
    </a>
  );
  return (
    <div class="page narrow">
      <div class="card stack make-progress">
        <div class="make-result">
          {thumbnail ? (
            <img src={thumbnail} alt="" />
          ) : opened && isMystery(opened.puzzle) ? (
            <Cover url={undefined} isMystery />
          ) : (
            <Icon name="check" />
          )}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {t.make.ready}
        </h1>
        {backend.site && !isForHunt && (
          <div class="stack make-link">
            <CopyLink label={t.make.link} url={linkTo(address)} />
            <p class="muted">
              {listed ? t.make.isListed : t.make.isUnlisted} {t.make.mayChange}
            </p>
          </div>
        )}
        {warnings.length > 0 && <Warnings warnings={warnings} />}
        {opened &&
          !isForHunt &&
          (opened.isOnlyInBrowser ? (
            <TakeAway opened={opened} />
          ) : (
            <PreviewLink href={hrefOf('gift', address, { preview: '' })} />
          ))}
        <div class="row">
          {isForHunt ? (
            addToHunt
          ) : (
            <a
              class={backend.hasServer ? 'button primary make-submit' : 'button make-submit'}
              href={hrefOf('play', address)}
              onClick={onKeep}
            >
              <Icon name="play" /> {t.make.playIt}
            </a>
          )}
          <a class="button make-submit" href={hrefOfMaking(isForHunt)}>
            {warnings.length > 0 ? t.make.anotherVersion : t.make.another}
          </a>
          {!isForHunt && addToHunt}
        </div>
      </div>
    </div>
  );
}

export function Warnings({ warnings }: { warnings: Coded[] }): VNode {
  const items = warnings.map((warning, index) => <li key={index}>{say(warning)}</li>);
  const rest = items.slice(WARNINGS_SHOWN);
  return (
    <section class="stack make-warnings" aria-label={t.make.warnings}>
      <h2>{t.make.worthKnowing}</h2>
      <ul>{items.slice(0, WARNINGS_SHOWN)}</ul>
      {rest.length > 0 && (
        <details>
          <summary>{t.make.more({ count: rest.length })}</summary>
          <ul>{rest}</ul>
        </details>
      )}
    </section>
  );
}

/** Moves the view and the focus to a heading, for a step that replaces the one before within a page. */
export function usePageHeading(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function PrivacyNote(): VNode {
  return <p class="muted make-privacy">{t.make.privacy}</p>;
}

export function Steps({ step }: { step: Step }): VNode {
  const labels: Record<Step, string> = {
    opening: t.make.openingStep,
    making: t.make.makingStep,
    checking: t.make.checkingStep,
    keeping: t.make.keepingStep,
  };
  const steps = Object.keys(labels);
  return (
    <>
      <p class="make-place" role="status">
        {labels[step]}
      </p>
      <progress aria-label={t.make.progress} value={steps.indexOf(step) + 0.5} max={steps.length} />
    </>
  );
}

/** The files are the only way to give such a puzzle away, and its only copy that is sure to last. */
function TakeAway({ opened }: { opened: OpenedPuzzle }): VNode {
  return (
    <div class="stack make-take-away">
      {isStoring.value ? (
        <p class="muted">{t.make.inGallery}</p>
      ) : (
        <p class="make-note" role="alert">
          <Icon name="alert" /> {t.make.notKept}
        </p>
      )}
      <PuzzleWays opened={opened} />
    </div>
  );
}
