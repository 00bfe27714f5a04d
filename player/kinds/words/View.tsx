import { h, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { ReadAsset } from '../../../schema/game/rules.ts';
import { deadlineOf, levelOf, scoreForLevel } from '../../../schema/kinds/words/clock.ts';
import {
  loadWordsRules,
  type WordsAction,
  type WordsRules,
  type WordsState,
} from '../../../schema/kinds/words/rules.ts';
import { hasFoundAll, listedFound } from '../../../schema/kinds/words/summary.ts';
import { dictionaryFileOf } from '../../../schema/lists/alphabet.ts';
import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import type { Board, Frame, Tool } from '../board.ts';
import { seedFor } from '../random-seed.ts';
import { Stat } from '../Stat.tsx';
import { AllFound, Summary } from './Ending.tsx';
import { Hud, Targets } from './Hud.tsx';
import { createPlay, type WordsSession } from './play.ts';
import { narrate } from './speech.ts';
import { Tray } from './Tray.tsx';
import './words.css';

function View({ session, Frame, rules }: { session: WordsSession; Frame: Frame; rules: WordsRules }): VNode {
  const play = useMemo(() => createPlay(session, rules), [session, rules]);
  useLayoutEffect(() => narrate(play), [play]);
  const { clock } = session;
  const state = session.state.value;
  const level = levelOf(state.score);
  const isPaused = clock.paused.value;
  const isLatin1 = [...play.alphabet.letters].every((letter) => letter <= 'ÿ');

  // A casual game has no score to play on for.
  const isDone = session.isCasual && hasFoundAll(state) && !state.ended;
  useEffect(() => {
    if (isDone) session.play({ type: 'end' });
  }, [isDone]);

  const status = (
    <>
      {!state.untimed && (
        <>
          <Stat label={t.words.level} value={level} />
          <Stat
            label={level === 0 ? t.words.clockStartsAt : t.words.nextLevelAt}
            value={scoreForLevel(level + 1)}
          />
        </>
      )}
      {state.list.length > 0 ? (
        <Stat label={t.words.found} value={`${listedFound(state)}/${state.list.length}`} />
      ) : (
        <Stat label={t.words.words} value={state.played.length} />
      )}
    </>
  );

  const isOver = Boolean(state.ended);
  const tools: Tool[] = [
    { icon: 'refresh', label: t.words.newLetters, isIdle: isOver || isPaused, onClick: play.dealAgain },
    {
      icon: isPaused ? 'play' : 'pause',
      label: isPaused ? t.words.resume : t.words.pause,
      isIdle: isOver,
      onClick: () => clock.setPaused(!isPaused),
    },
  ];

  const ending = state.ended
    ? {
        title: endingTitleOf(state),
        body: <Summary state={state} rules={rules} />,
        actions: (
          <button
            type="button"
            class="button"
            onClick={() => session.restart(rules.deal(session.opened.puzzle, seedFor(session.opened)))}
          >
            <Icon name="refresh" />
            {t.words.playAgain}
          </button>
        ),
      }
    : undefined;

  // With the list complete the game is won, so Quit leads to its ending, score and message.
  const onQuit = hasFoundAll(state) && !state.ended ? () => session.play({ type: 'end' }) : undefined;

  return (
    <Frame session={session} status={status} tools={tools} ending={ending} onQuit={onQuit}>
      <div class={isLatin1 ? 'words' : 'words system-font'}>
        <Hud play={play} />
        <Tray play={play} />
        <Targets play={play} />
      </div>
      {!session.isCasual && <AllFound session={session} />}
    </Frame>
  );
}

function endingTitleOf(state: WordsState): string {
  if (hasFoundAll(state)) return t.words.everyWordFound;
  return state.at >= deadlineOf(state) ? t.words.timeIsUp : t.words.gameOver;
}

/** What a newcomer needs to know, in the new-game dialog. */
function Intro({ puzzle }: { puzzle: WordsPuzzle }): VNode {
  return (
    <ul>
      <li>{t.words.introJoin}</li>
      {puzzle.untimed ? (
        <li>{t.words.introUntimed}</li>
      ) : (
        <>
          <li>{t.words.introLonger}</li>
          <li>{t.words.introClock}</li>
        </>
      )}
      {!dictionaryFileOf(puzzle.language) && <li>{t.words.introListOnly}</li>}
      {puzzle.words && <li>{t.words.introOwnWords}</li>}
      {puzzle.seed !== undefined && <li>{t.words.introSameLetters}</li>}
    </ul>
  );
}

export async function loadWordsBoard(
  readAsset: ReadAsset,
  { language }: WordsPuzzle,
): Promise<Board<WordsPuzzle, WordsState, WordsAction, null>> {
  const rules = await loadWordsRules(readAsset, language);
  return {
    rules,

    defaultSetup: () => null,
    SetupFields: ({ opened }) => h(Intro, { puzzle: opened.puzzle }),
    deal: async (opened) => rules.deal(opened.puzzle, seedFor(opened)),
    View: (props) => h(View, { ...props, rules }),
  };
}
