/** @needs maker */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EditAnswer } from '../../../schema/api/uploads.ts';
import { type Coded, warningsOf } from '../../../schema/messages/coded.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import type { KindForm } from '../../kinds/form/fields.ts';
import { type Edited, edited } from '../../kinds/form/fields.ts';
import { kinds } from '../../kinds/registry.ts';
import { useLoaded } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf, type Route, redirect, route as shownRoute } from '../../ui/route.ts';
import { EditForm } from './EditForm.tsx';
import { usePageHeading, Warnings } from './Waiting.tsx';
import './make.css';
import './preview.css';
import './waiting.css';

/** `#/edit/<address>`: the Make form, filled in from a puzzle. */
export function EditPage({ route: { rest: address } }: { route: Route }): VNode {
  return <Editor key={address} address={address} />;
}

function Editor({ address }: { address: string }): VNode | null {
  const [saved, setSaved] = useState<EditAnswer>();
  const { value: loaded, failed } = useLoaded(() => load(address), []);
  const [isReady, setReady] = useState(false);

  useEffect(() => {
    if (!loaded?.puzzle) return;
    const { puzzle, form } = loaded;
    edited.value = puzzle;
    void Promise.resolve(puzzle.source && form.take(puzzle.source)).then(() => setReady(true));
    // At once, so that no page after this one is drawn with the puzzle's values in place of the draft's.
    const leave = (): void => {
      if (edited.peek() === puzzle) edited.value = undefined;
    };
    const stop = shownRoute.subscribe(({ page }) => page !== 'edit' && leave());
    return () => {
      stop();
      leave();
    };
  }, [loaded]);

  function finish(answer: EditAnswer): void {
    if (answer.warnings.length > 0) setSaved(answer);
    else if (shownRoute.peek().page === 'edit') redirect(hrefOf('play', address));
  }

  if (saved) return <Saved address={address} warnings={warningsOf(saved)} />;
  if (failed || (loaded && !loaded.puzzle)) return <NotEditable address={address} exists={!failed} />;
  return loaded?.puzzle && isReady ? <EditForm {...loaded} puzzle={loaded.puzzle} onSaved={finish} /> : null;
}

async function load(address: string): Promise<{ form: KindForm; puzzle: Edited | undefined }> {
  const opened = await backend.openPuzzle(address);
  const [editable, form] = await Promise.all([
    backendPart('editing').settings(opened.address),
    kinds[opened.puzzle.kind].loadForm(),
  ]);
  return { form, puzzle: editable && { ...editable, opened } };
}

function NotEditable({ address, exists }: { address: string; exists: boolean }): VNode {
  return (
    <div class="page narrow">
      <h1>{t.make.notEditable}</h1>
      {exists && <p>{t.make.onlyMaker}</p>}
      <p>
        {exists ? (
          <a href={hrefOf('play', address)}>{t.make.playIt}</a>
        ) : (
          <a href={hrefOf('gallery')}>{t.make.seePuzzles}</a>
        )}
      </p>
    </div>
  );
}

function Saved({ address, warnings }: { address: string; warnings: Coded[] }): VNode {
  const heading = usePageHeading();
  return (
    <div class="page narrow">
      <div class="card stack make-progress">
        <h1 ref={heading} tabIndex={-1}>
          {t.make.changesSaved}
        </h1>
        <Warnings warnings={warnings} />
        <div class="row">
          <a class="button primary make-submit" href={hrefOf('play', address)}>
            <Icon name="play" /> {t.make.playIt}
          </a>
        </div>
      </div>
    </div>
  );
}
