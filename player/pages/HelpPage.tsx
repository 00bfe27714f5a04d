import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { backend } from '../backend/connect.ts';
import { currentGame } from '../game/current-game.ts';
import { kinds, translateName } from '../kinds/registry.ts';
import { useLoaded } from '../ui/async.ts';
import { rich, t } from '../ui/language/messages.ts';
import { hrefOf } from '../ui/route.ts';

export function HelpPage(): VNode {
  const playing = currentGame.peek()?.opened.puzzle.kind;
  const sorted = backend.launch.kinds.toSorted((a, b) => Number(b === playing) - Number(a === playing));
  const { value: sections } = useLoaded(
    () => Promise.all(sorted.map(async (kind) => ({ kind, Help: await kinds[kind].loadHelp() }))),
    [],
  );
  return (
    <div class="page narrow">
      <h1>{t.help.title}</h1>
      {sections?.map(({ kind, Help }) => (
        <section key={kind} class="card stack">
          <h2>{translateName(factsOf(kind).label)}</h2>
          <Help />
        </section>
      ))}
      <section class="card stack">
        <h2>{t.help.everyGame}</h2>
        <ul>
          <li>{t.help.saved}</li>
          <li>{rich(t.help.load)}</li>
          <li>{rich(t.help.quit)}</li>
        </ul>
        <p class="row">
          <a class="button" href={hrefOf('credits', currentGame.peek()?.opened.address)}>
            {t.shell.credits}
          </a>
          {backend.readErrorLog && (
            <a class="button" href={hrefOf('log')}>
              {t.shell.errorLog}
            </a>
          )}
        </p>
      </section>
    </div>
  );
}
