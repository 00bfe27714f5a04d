import type { VNode } from 'preact';
import type { Route } from '../shell/route.ts';
import { MakeForm } from './MakeForm.tsx';
import { Waiting } from './Waiting.tsx';
import './make.css';
import './preview.css';
import './waiting.css';

/** `#/make` is the form. `#/make/<ticket>` follows one upload, so a reload loses nothing. */
export function MakePage({ route: { rest: ticket } }: { route: Route }): VNode {
  return ticket ? <Waiting key={ticket} ticket={ticket} /> : <MakeForm />;
}
