/** @needs maker */

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { kinds } from '../../kinds/registry.ts';
import { useLoaded } from '../../ui/async.ts';
import { t } from '../../ui/language/messages.ts';
import { hrefOf, type Route } from '../../ui/route.ts';
import { kind } from './draft.ts';
import type { KindForms } from './kind-form.ts';
import { MakeForm } from './MakeForm.tsx';
import { Waiting } from './Waiting.tsx';
import './make.css';
import './preview.css';
import './waiting.css';

/** `#/make` is the form. `#/make/<ticket>` follows one upload, so a reload loses nothing. */
export function MakePage({ route: { rest: ticket, query } }: { route: Route }): VNode | null {
  // `?hunt` asks for a step of the hunt that is being made, until this page is left.
  const isForHunt = useRef(false);
  isForHunt.current ||= query.has('hunt');
  const { value: forms } = useLoaded(loadForms, []);
  if (!forms) return null;
  return ticket ? (
    <Waiting key={ticket} ticket={ticket} form={forms[kind.value]} isForHunt={isForHunt.current} />
  ) : (
    <>
      <MakeForm forms={forms} />
      <p class="page make-links">
        <a href={hrefOf('hunt')}>{t.makeHunt.heading}</a>
        <a href={hrefOf('open')}>{t.gift.openGift}</a>
      </p>
    </>
  );
}

async function loadForms(): Promise<KindForms> {
  const forms = Promise.all(KINDS.map(async (name) => [name, await kinds[name].loadForm()]));
  return Object.fromEntries(await forms);
}
