import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { backend } from '../backend/connect.ts';
import { kinds } from '../kinds/registry.ts';
import { hrefOf } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { currentGame } from './game/current-game.ts';

export function HelpPage(): VNode {
  const playing = currentGame.peek()?.opened.puzzle.kind;
  const sorted = backend.launch.kinds.toSorted((a, b) => Number(b === playing) - Number(a === playing));
  const { value: sections } = useLoaded(
    () => Promise.all(sorted.map(async (kind) => ({ kind, Help: await kinds[kind].loadHelp() }))),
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
            <strong>Load</strong> opens another puzzle, from the library or from your device.
          </li>
          <li>
            <strong>Quit</strong> puts the game away. You can bring it back under New game.
          </li>
        </ul>
        <p class="row">
          <a class="button" href={hrefOf('credits', currentGame.peek()?.opened.address)}>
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
