import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { Ending } from '../../kinds/board.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { useBusy } from '../../ui/use-busy.ts';
import type { Playable } from '../saves.ts';
import { MorePuzzles } from './MorePuzzles.tsx';

/** A message with more characters than this is set smaller, so that it leaves the picture room. */
const LONG_MESSAGE = 110;

interface FinaleProps {
  playable: Playable;
  /** Absent when the sender's preview skips the game. */
  ending?: Ending;
  onPlayAgain(): Promise<void>;
}

/** The picture and the message have the screen. All else comes after them. */
export function Finale({ playable: { opened, board }, ending, onPlayAgain }: FinaleProps): VNode {
  const { message = t.casual.youDidIt, author, credit } = opened.puzzle;
  const thumbnail = factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const [isDealing, run] = useBusy();
  return (
    <section class="finale" aria-label={t.casual.result}>
      {thumbnail && <img class="finale-glow" src={opened.imageUrl(thumbnail)} alt="" />}
      <div class="finale-stage">
        {board.Finished && (
          <div class="finale-picture">
            <board.Finished opened={opened} />
          </div>
        )}
        <div class="finale-words">
          <h1
            ref={heading}
            class={message.length > LONG_MESSAGE ? 'long' : undefined}
            dir="auto"
            tabIndex={-1}
          >
            {message}
          </h1>
          {author && (
            <p>
              — <bdi>{author}</bdi>
            </p>
          )}
        </div>
      </div>
      <div class="finale-after">
        {!board.Finished && ending && (
          <div class="card stack">
            <h2>{ending.title}</h2>
            {ending.body}
          </div>
        )}
        {credit && <p dir="auto">{credit}</p>}
        <div class="row">
          <button type="button" aria-busy={isDealing} onClick={() => run(onPlayAgain)}>
            {t.casual.playAgain}
          </button>
          <MorePuzzles />
          <a href={hrefOf('credits', opened.address)}>{t.shell.credits}</a>
        </div>
      </div>
      <Confetti />
    </section>
  );
}
