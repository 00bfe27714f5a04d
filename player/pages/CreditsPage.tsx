import type { VNode } from 'preact';
import { t } from '../ui/language/messages.ts';
import './credits.css';

import { titleOf } from '../../schema/puz/puzzle.ts';
import { openAddress } from '../backend/open-address.ts';
import { currentGame } from '../game/current-game.ts';
import { useLoaded } from '../ui/async.ts';
import { hrefOf, type Route } from '../ui/route.ts';

export function CreditsPage({ route: { rest: address } }: { route: Route }): VNode {
  const { value: opened } = useLoaded(async () => {
    const played = currentGame.peek()?.opened;
    return played?.address === address || !address ? played : openAddress(address);
  }, [address]);
  const puzzle = opened?.puzzle;
  return (
    <div class="page narrow credits">
      <div class="splash-art" />
      <h1>{t.credits.thanks}</h1>
      <p class="row">
        <a class="button primary" href={address ? hrefOf('play', address) : '#/'}>
          {t.shell.newGame}
        </a>
        <a class="button" href={hrefOf('gallery')}>
          {t.shell.chooseAnother}
        </a>
      </p>
      <section class="card stack" aria-label={t.shell.credits}>
        <h2>{t.shell.credits}</h2>
        <dl>
          {puzzle && (
            <Credit
              part={t.credits.puzzle}
              by={
                puzzle.author
                  ? t.credits.titleByAuthor({ title: titleOf(puzzle), author: puzzle.author })
                  : titleOf(puzzle)
              }
            />
          )}
          {puzzle?.credit && <Credit part={t.credits.picture} by={puzzle.credit} />}
          <Credit part={t.credits.game} by={t.credits.gameBy} />
          <Credit part={t.credits.format} by={t.credits.formatBy} />
          <Credit part={t.credits.lettering} by={t.credits.letteringBy} />
          <Credit part={t.credits.dictionary} by={t.credits.dictionaryBy} />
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
