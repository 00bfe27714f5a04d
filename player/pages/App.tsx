import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { titleOf } from '../../schema/puz/puzzle.ts';
import { backend } from '../backend/connect.ts';
import { currentGame } from '../game/current-game.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { t } from '../ui/language/messages.ts';
import { announcement } from '../ui/notices.tsx';
import { hrefOf, route } from '../ui/route.ts';
import { theme } from '../ui/theme.ts';
import { Header, siteName } from './Header.tsx';
import { Problems } from './Problems.tsx';
import { findPage, isBarePage } from './pages.ts';

export const hasLanguage: Signal<boolean> = signal(false);
export const isConnected: Signal<boolean> = signal(false);

export function App(): VNode {
  const [hasSplash] = useState(!isBarePage(route.peek().page));
  const [isSplashOver, setSplashOver] = useState(!hasSplash);
  return (
    <>
      {isSplashOver && hasLanguage.value && <Problems />}
      {isSplashOver && isConnected.value && route.value.page !== '' ? (
        <CurrentPage />
      ) : (
        hasSplash && (
          <Splash
            name={isConnected.value ? siteName() : undefined}
            hasWords={hasLanguage.value}
            onDone={() => setSplashOver(true)}
          />
        )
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
    : (current.page === 'gallery' && backend.launch.title) || (page?.title() ?? t.shell.noSuchPage);

  useEffect(() => {
    document.title = backend.launch.gift || title === siteName() ? title : `${title} · ${siteName()}`;
    // In a frame, this would take the keyboard from the page around it.
    if (page?.isBare) return;
    scrollTo(0, 0);
    // A new page starts reading from its top, unless it has placed the focus itself.
    if (openDialogs.peek() === 0 && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [title]);

  return (
    <>
      {!page?.isBare && <Header />}
      <main ref={main} tabIndex={-1}>
        {page ? (
          <page.View route={current} />
        ) : (
          <div class="page narrow">
            <h1>{t.shell.noSuchPage}</h1>
            <p>
              {t.shell.linkIncomplete} <a href={hrefOf('gallery')}>{t.shell.seePuzzles}</a>
            </p>
          </div>
        )}
      </main>
    </>
  );
}

const SPLASH_MILLISECONDS = 3200;

interface SplashProps {
  /** Absent until the backend has said whose site this is. */
  name?: string;
  /** A tap skips it even before the language has come. */
  hasWords: boolean;
  onDone(): void;
}

function Splash({ name, hasWords, onDone }: SplashProps): VNode {
  const logo = theme.value?.logo;
  useLayoutEffect(() => {
    function skipByKey(event: KeyboardEvent): void {
      // Otherwise the same key press would type into, or submit, the dialog that follows.
      if (!event.ctrlKey && !event.metaKey && (event.key.length === 1 || event.key === 'Enter'))
        event.preventDefault();
      onDone();
    }
    const timer = setTimeout(onDone, SPLASH_MILLISECONDS);
    addEventListener('keydown', skipByKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', skipByKey);
    };
  }, []);

  return (
    <main class="splash">
      {name && (
        <>
          {logo ? <img class="splash-logo" src={logo} alt="" /> : <div class="splash-art" />}
          <h1 dir="auto">{name}</h1>
        </>
      )}
      <button type="button" class="splash-skip" onClick={onDone}>
        {hasWords && t.shell.pressAnyKey}
      </button>
    </main>
  );
}
