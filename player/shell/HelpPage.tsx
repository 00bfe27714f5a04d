import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { backend } from '../backend/connect.ts';
import { loadHelp } from '../kinds/registry.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { stage } from './game/stage.ts';
import { hrefOf } from './route.ts';

export function HelpPage(): VNode {
  const playing = stage.peek()?.opened.puzzle.kind;
  const kinds = backend.launch.kinds.toSorted((a, b) => Number(b === playing) - Number(a === playing));
  const { value: sections } = useLoaded(
    () => Promise.all(kinds.map(async (kind) => ({ kind, Help: await loadHelp(kind) }))),
    [],
  );
  return (
    <div class="page narrow">
      <h1>How to play</h1>
      {sections?.map(({ kind, Help }) => (
        <section key={kind} class="card stack">
          <h2>{factsOf(kind).label}</h2>
          <Help />
        </section>
      ))}
      <section class="card stack">
        <h2>In every game</h2>
        <ul>
          <li>
            Every move is saved in this browser. Close the page and come back when you like: the clock waits.
          </li>
          <li>
            <strong>Load</strong> starts another puzzle afresh, from the library or from your device.
          </li>
          <li>
            <strong>Quit</strong> ends the game for good.
          </li>
        </ul>
        <p class="row">
          <a class="button" href={hrefOf('credits', stage.peek()?.opened.address)}>
            Credits
          </a>
          {backend.readErrorLog && (
            <a class="button" href={hrefOf('log')}>
              Error log
            </a>
          )}
        </p>
      </section>
    </div>
  );
}
