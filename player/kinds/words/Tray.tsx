import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { takeFocus } from '../../ui/take-focus.ts';
import { Burst } from './Burst.tsx';
import { followKeys, followPointer } from './input.ts';
import { type Box, type Layout, layOut } from './layout.ts';
import type { Play, WordsSession } from './play.ts';
import { Tiles } from './Tiles.tsx';

/** The tray's padding on both sides, in pixels. */
const RIM = 8;

/** Measures the room between the clock and the Search Word, and fills it with the board. */
export function Tray({ play }: { play: Play }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Box>();
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.offsetWidth - RIM, height: element.offsetHeight - RIM }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { columns, rows } = play.session.state.peek();
  const layout = useMemo(() => room && layOut({ columns, rows }, room), [columns, rows, room]);
  return (
    <div ref={area} class={layout?.scrolls ? 'words-area scrolls' : 'words-area'}>
      {layout && <Surface play={play} layout={layout} />}
    </div>
  );
}

function Surface({ play, layout }: { play: Play; layout: Layout }): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const { session } = play;
  const isOver = session.status.value !== 'playing';
  const isPaused = session.clock.paused.value && !isOver;
  const turn = play.turn.value;

  useLayoutEffect(() => followPointer(surface.current as HTMLElement, play, layout), [play, layout]);
  useLayoutEffect(() => followKeys(surface.current as HTMLElement, play, layout), [play, layout]);
  useLayoutEffect(() => {
    if (!isPaused) takeFocus(surface.current);
  }, [isPaused]);

  return (
    <div
      class="words-tray"
      style={{ '--tile-width': `${layout.tile.width}px`, '--tile-height': `${layout.tile.height}px` }}
    >
      {/* As an application, it gets the letter keys that a screen reader would otherwise keep. */}
      <div
        ref={surface}
        class="words-tiles"
        translate={false}
        role="application"
        aria-label={t.words.letters}
        aria-describedby="words-keys"
        tabIndex={-1}
        inert={isPaused || isOver}
        style={{ width: `${layout.width}px`, height: `${layout.height}px` }}
      >
        <Tiles play={play} layout={layout} />
      </div>
      <p id="words-keys" hidden>
        {t.words.keys}
      </p>
      {turn && <Burst key={turn} turn={turn} layout={layout} />}
      {isPaused && <PauseCover session={session} />}
    </div>
  );
}

function PauseCover({ session }: { session: WordsSession }): VNode {
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current?.focus(), []);
  return (
    <div class="words-pause">
      <div class="card stack">
        <h2>{t.words.paused}</h2>
        <button
          ref={resume}
          type="button"
          class="button primary"
          onClick={() => session.clock.setPaused(false)}
        >
          <Icon name="play" />
          {t.words.keepPlaying}
        </button>
        <button type="button" class="button" onClick={() => session.play({ type: 'end' })}>
          <Icon name="trophy" />
          {t.words.end}
        </button>
      </div>
    </div>
  );
}
