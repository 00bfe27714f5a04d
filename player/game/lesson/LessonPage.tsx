// A SCORM package as its pupil meets it: one puzzle, a list of them or a hunt, under a bar that gives the score.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { doorAt, startOf } from '../../../schema/api/doors.ts';
import type { Course, Mark } from '../../../schema/api/hunt.ts';
import { markOf, standingOf } from '../../../schema/game/standing.ts';
import { isMystery, titleOf } from '../../../schema/puz/puzzle.ts';
import type { Hunt } from '../../backend/backend.ts';
import { thumbnailUrl } from '../../backend/backend.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { deviceHunt } from '../../backend/device-hunt.ts';
import { attempt } from '../../errors.ts';
import type { Frame, Tool } from '../../kinds/board.ts';
import { useBusy, useCurrent, useLoaded } from '../../ui/async.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { formatDate, t } from '../../ui/language/messages.ts';
import { openPlayable } from '../current-game.ts';
import { GameView, NotOpen } from '../GameView.tsx';
import { GiftFrame } from '../gift/GiftFrame.tsx';
import { HuntView } from '../gift/HuntView.tsx';
import { Finale, Words } from '../gift/scenes.tsx';
import { type GameReport, type OpenGame, openGame, watchGames, watchMoves } from '../session.ts';
import { type Lesson, startLesson } from './lesson.ts';
import { keyOf } from './marks.ts';
import './lesson.css';

export function LessonPage(): VNode {
  const puzzles = backendPart('held');
  const [lesson] = useState(() => followGames(startLesson(puzzles.map(keyOf))));
  const only =
    puzzles.length === 1 && !doorAt(Date.now(), puzzles[0]?.opens) ? puzzles[0]?.address : undefined;
  const [address, setAddress] = useState(only);
  return (
    <div class="casual lesson">
      <Bar lesson={lesson} />
      {backend.launch.sequence ? (
        <Steps lesson={lesson} />
      ) : address ? (
        <Game
          key={address}
          lesson={lesson}
          address={address}
          onLeave={only ? undefined : () => setAddress(undefined)}
        />
      ) : (
        <Puzzles lesson={lesson} onChoose={setAddress} />
      )}
    </div>
  );
}

function followGames(lesson: Lesson): Lesson {
  function earn({ opened, board, state }: GameReport): void {
    const standing = standingOf(board.rules, state);
    const earned = { mark: markOf(standing), isFinished: standing.outcome !== 'left' };
    if (earned.mark > 0 || earned.isFinished) lesson.earn(keyOf(opened), earned);
  }
  watchGames(earn);
  watchMoves(earn);
  return lesson;
}

function Bar({ lesson: { name, score, recording } }: { lesson: Lesson }): VNode {
  const warnings = {
    recorded: '',
    review: t.lesson.review,
    refused: t.lesson.refused,
    absent: t.lesson.absent,
  };
  return (
    <div class="lesson-bar">
      <bdi>{name}</bdi>
      <strong>{t.lesson.score({ score: score.value })}</strong>
      <p role="status">{warnings[recording.value]}</p>
    </div>
  );
}

function Puzzles({ lesson, onChoose }: { lesson: Lesson; onChoose(address: string): void }): VNode {
  const { value: rows } = useCurrent(
    () =>
      Promise.all(
        backendPart('held').map(async (entry) => ({
          ...entry,
          opened: doorAt(Date.now(), entry.opens) ? undefined : await backend.openPuzzle(entry.address),
        })),
      ),
    [],
  );
  return (
    <div class="lesson-list">
      <h1 dir="auto">{backend.launch.title}</h1>
      <ul>
        {rows?.map(({ address, opens = '', opened }) => {
          const earned = opened && lesson.marks.value.puzzles[keyOf(opened)];
          return (
            <li key={address}>
              <button type="button" class="card" disabled={!opened} onClick={() => onChoose(address)}>
                <Cover url={opened && thumbnailUrl(opened)} isMystery={!opened || isMystery(opened.puzzle)} />
                <strong dir="auto">
                  {opened
                    ? titleOf(opened.puzzle)
                    : t.site.opensOn({ day: formatDate(startOf(opens), { dateStyle: 'long' }) })}
                </strong>
                <span class={earned?.isFinished ? 'finished' : 'muted'}>
                  {earned?.isFinished && <Icon name="check" />}
                  {earned
                    ? (earned.isFinished ? t.lesson.finished : t.lesson.begun)({ mark: earned.mark })
                    : opened && t.lesson.toDo}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="muted">{t.lesson.rule}</p>
    </div>
  );
}

function Game({ lesson, address, onLeave }: { lesson: Lesson; address: string; onLeave?(): void }): VNode {
  const { value: game, failed } = useLoaded(
    async () => openGame(await openPlayable(address), { saves: lesson.saves }),
    [],
  );
  const Frame = useMemo<Frame | undefined>(
    () =>
      game &&
      ((props) => {
        const leave: Tool | undefined = onLeave && {
          icon: 'gallery',
          label: t.lesson.allPuzzles,
          onClick: onLeave,
        };
        if (!props.ending) return <GiftFrame {...props} leave={leave} />;
        const standing = standingOf(game.board.rules, game.session.peek().state.peek());
        const [mark, { Finished }] = [markOf(standing), game.board];
        const next = <Next game={game} mark={mark} onLeave={onLeave} />;
        // Having every answer shown is nothing to celebrate.
        return standing.outcome === 'lost' || mark === 0 ? (
          <section class="finale hunt-unsolved" aria-label={t.casual.result}>
            {Finished && standing.outcome !== 'lost' && (
              <div class="finale-picture">
                <Finished opened={game.opened} />
              </div>
            )}
            <Words message={props.ending.title}>{next}</Words>
          </section>
        ) : (
          <Finale playable={game} ending={props.ending} next={next} />
        );
      }),
    [game],
  );
  if (!game || !Frame) return <NotOpen failed={failed} />;
  return <GameView board={game.board} session={game.session.value} Frame={Frame} />;
}

function Next({ game, mark, onLeave }: { game: OpenGame; mark: number; onLeave?(): void }): VNode {
  const [isDealing, run] = useBusy();
  return (
    <div class="lesson-next">
      <p>{t.lesson.thisGame({ mark })}</p>
      {onLeave && (
        <button type="button" class="button primary" onClick={onLeave}>
          {t.lesson.allPuzzles}
        </button>
      )}
      <button
        type="button"
        class="button"
        aria-busy={isDealing}
        onClick={() => run(() => attempt(game.playAgain(), t.shell.gameDidNotStart))}
      >
        {t.casual.playAgain}
      </button>
    </div>
  );
}

/** In a hunt, the pupil's place is kept with their marks, and not with the device. */
function Steps({ lesson }: { lesson: Lesson }): VNode {
  const { value: hunt, failed } = useLoaded(async () => {
    // Whoever holds the page may see every step.
    const { sender } = (await backend.huntAt('')) as Required<Hunt>;
    const course = await sender.course();
    const read = (): Mark | undefined => markAt(course, lesson.marks.peek().place);
    return deviceHunt(course, sender.open, {
      read: async () => read(),
      async change(next): Promise<Mark | undefined> {
        const mark = next(read());
        const step = course.steps.findIndex(({ address }) => address === mark?.address);
        lesson.moveTo(mark && 2 * step + Number(mark.isSolved));
        return mark;
      },
    });
  }, []);
  return hunt ? <HuntView hunt={hunt} saves={lesson.saves} /> : <NotOpen failed={failed} />;
}

function markAt({ steps }: Course, place = -1): Mark | undefined {
  const step = steps[place >> 1];
  return step && { address: step.address, isSolved: place % 2 === 1 };
}
