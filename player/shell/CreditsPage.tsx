import type { VNode } from 'preact';
import './credits.css';
import credits from '../../Resources/credits.json' with { type: 'json' };
import { titleOf } from '../../schema/puz/puzzle.ts';
import { hrefOf, type Route } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { currentGame } from './game/current-game.ts';
import { openAddress } from './open-address.ts';

export function CreditsPage({ route: { rest: address } }: { route: Route }): VNode {
  const { value: opened } = useLoaded(async () => {
    const played = currentGame.peek()?.opened;
    return played?.address === address || !address ? played : openAddress(address);
  }, [address]);
  const puzzle = opened?.puzzle;
  return (
    <div class="page narrow credits">
      <div class="splash-art" />
      <h1>Thanks for playing</h1>
      <p class="row">
        <a class="button primary" href={address ? hrefOf('play', address) : '#/'}>
          New game
        </a>
        <a class="button" href={hrefOf('gallery')}>
          Choose another puzzle
        </a>
      </p>
      <section class="card stack" aria-label="Credits">
        <h2>Credits</h2>
        <dl>
          {puzzle && (
            <Credit
              part="Puzzle"
              by={puzzle.author ? `${titleOf(puzzle)}, by ${puzzle.author}` : titleOf(puzzle)}
            />
          )}
          {puzzle?.credit && <Credit part="Picture" by={puzzle.credit} />}
          {credits.map(({ part, by }) => (
            <Credit key={part} part={part} by={by} />
          ))}
        </dl>
      </section>
    </div>
  );
}

function Credit({ part, by }: { part: string; by: string }): VNode {
  return (
    <div>
      <dt class="muted">{part}</dt>
      <dd>{by}</dd>
    </div>
  );
}
