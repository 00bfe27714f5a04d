import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { titleOf } from '../../schema/puz/puzzle.ts';
import { backend } from '../backend/connect.ts';
import { announcement } from '../ui/announce.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { hrefOf, route } from '../ui/route.ts';
import { currentGame } from './game/current-game.ts';
import { Header } from './Header.tsx';
import { Problems } from './Problems.tsx';
import { findPage } from './pages.ts';
import { Splash } from './Splash.tsx';

export const isConnected: Signal<boolean> = signal(false);

export function App(): VNode {
  const [isSplashOver, setSplashOver] = useState(false);
  return (
    <>
      {isSplashOver && <Problems />}
      {isSplashOver && isConnected.value && route.value.page !== '' ? (
        <CurrentPage />
      ) : (
        <Splash onDone={() => setSplashOver(true)} />
      )}
      <div class="visually-hidden" role="status">
        {announcement}
      </div>
    </>
  );
}

function CurrentPage(): VNode {
  const main = useRef<HTMLElement>(null);
  const current = route.value;
  const page = findPage(current.page);
  const puzzle = current.page === 'play' ? currentGame.value?.opened.puzzle : undefined;
  const title = puzzle
    ? titleOf(puzzle)
    : (current.page === 'gallery' && backend.launch.title) || (page?.title ?? 'No such page');

  useEffect(() => {
    document.title = backend.launch.gift ? title : `${title} · Puzzle Tools`;
    scrollTo(0, 0);
    // A new page starts reading from its top, unless it has placed the focus itself.
    if (openDialogs.peek() === 0 && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [title]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        {page ? (
          <page.View route={current} />
        ) : (
          <div class="page narrow">
            <h1>No such page</h1>
            <p>
              The link may be incomplete. <a href={hrefOf('gallery')}>See the puzzles here.</a>
            </p>
          </div>
        )}
      </main>
    </>
  );
}
