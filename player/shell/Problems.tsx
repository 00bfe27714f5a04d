import type { VNode } from 'preact';
import { backend } from '../backend/connect.ts';
import { dismiss, type Problem, problems } from '../errors/report.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { hrefOf } from '../ui/route.ts';

const MAX_NOTICES = 3;

/** A failure that answers a request gets a dialog; any other is a notice, and play goes on beside it. */
export function Problems(): VNode {
  const answer = problems.value.find(({ title }) => title);
  const notices = problems.value.filter(({ title }) => !title).slice(-MAX_NOTICES);
  return (
    <>
      <div class="notices" role="alert">
        {notices.map((notice) => (
          <Notice key={notice.cause} problem={notice} />
        ))}
      </div>
      {answer?.title && (
        <Dialog key={answer.cause} alert title={answer.title} onClose={() => dismiss(answer)}>
          <div class="stack">
            <p class="cause">{answer.cause}</p>
            <button type="button" class="button primary" onClick={() => dismiss(answer)}>
              OK
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Notice({ problem }: { problem: Problem }): VNode {
  return (
    <div class="card notice">
      <Icon name="alert" />
      <p class="cause">
        {problem.cause} {backend?.readErrorLog && <a href={hrefOf('log')}>Error log</a>}
      </p>
      <button type="button" class="button quiet square" aria-label="Dismiss" onClick={() => dismiss(problem)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
