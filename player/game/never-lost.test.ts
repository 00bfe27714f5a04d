// Random things that people do, in several tabs and with a server that comes and goes, checked against a model.
import { expect, test } from 'vitest';
import { createRandom } from '../../schema/game/random.ts';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { createLibrary, scoresOn } from '../testing/library.ts';
import {
  cells,
  clickAlong,
  eventually,
  load,
  press,
  readBoard,
  result,
  routeHome,
  setupDialog,
  startGame,
  stat,
  title,
  win,
} from '../testing/play.ts';

const SEEDS = [2, 3, 4, 5, 6, 7];
const STEPS = 40;
const PUZZLES = ['dandelion', 'life'];
const LEADERBOARD_SIZE = 10;

const isPlaying = (game) => Boolean(game && !game.isWon);
const isInProgress = (game) => isPlaying(game) && game.moves > 0;

/**
 * The model holds, for each puzzle, the `saved` game, the `replaced` one and the `scores` earned. A game is never
 * changed in place, so a tab is behind when the game that it `shows` is not the saved one.
 */
async function createWorld() {
  const { url, browser, tab } = await createLibrary().play(`#/play/${PUZZLES[0]}`);
  const puzzles = PUZZLES.map((name) => ({ name, scores: [] }));
  const world = { url, browser, puzzles, tab: Object.assign(tab, { puzzle: puzzles[0] }) };
  await answerDialog(tab);
  return world;
}

async function expectShown(tab, game) {
  tab.shows = game;
  if (!game) return tab.findByRole('button', { name: 'Start a game' });
  await eventually(() => stat(tab, 'Moves')).toBe(String(game.moves));
  if (game.isWon) return eventually(() => result(tab)).toContain('You win!');
  await eventually(() => readBoard(tab)).toEqual(game.board);
  expect(stat(tab, 'Ranked')).toBe(game.isUnranked ? 'No' : undefined);
}

function save(tab, game) {
  tab.shows = tab.puzzle.saved = game;
}

/** The one way in which the model gives a game up: by the player's own act, and with a way back. */
function replace(tab, game) {
  if (isInProgress(tab.puzzle.saved)) tab.puzzle.replaced = tab.puzzle.saved;
  save(tab, game);
}

async function noteDeal(tab) {
  await eventually(() => stat(tab, 'Moves')).toBe('0');
  replace(tab, { moves: 0, board: await readBoard(tab) });
}

async function deal(tab) {
  await startGame(tab, { level: 'Warm-up' });
  await noteDeal(tab);
}

/** The dialog must offer the game in progress, and only that. */
async function answerDialog(tab) {
  const { saved } = tab.puzzle;
  expect((await setupDialog(tab)).textContent.includes('Continue your game')).toBe(isInProgress(saved));
  if (!isInProgress(saved)) return deal(tab);
  await press(tab, /Continue your game/);
  await expectShown(tab, saved);
}

/** A page cannot be opened without the server. It is back, but no open tab is told. */
function restartServer({ browser }) {
  Object.assign(browser, { isOnline: true, losesAnswers: false });
}

async function visit(world, puzzle) {
  restartServer(world);
  world.tab = Object.assign(await world.browser.open(`${world.url}#/play/${puzzle.name}`), { puzzle });
  await answerDialog(world.tab);
}

async function reload(world) {
  const { tab } = world;
  restartServer(world);
  await tab.reload();
  await (tab.puzzle.saved ? expectShown(tab, tab.puzzle.saved) : answerDialog(tab));
}

/** Waits until what the player has just done is stored, as it is long before a person could do the next thing. */
async function settle({ browser }) {
  await browser.finishWrites();
  await browser.deliverMessages();
}

const isLive = ({ tab }) => isPlaying(tab.shows);
const hasRoom = ({ tab }) => tab.puzzle.scores.length < LEADERBOARD_SIZE;

/** Each has a `weight`, and may be taken `when` its condition holds. */
const ACTIONS = {
  move: {
    weight: 4,
    when: (world) => isLive(world) && !world.tab.shows.isUnranked && world.tab.shows.moves < 3,
    async run({ tab }) {
      await clickAlong(tab, (await routeHome(tab))[0]);
      save(tab, { ...tab.shows, moves: tab.shows.moves + 1, board: await readBoard(tab) });
    },
  },
  hint: {
    weight: 1,
    when: (world) => isLive(world) && world.tab.shows.moves > 0 && !world.tab.shows.isUnranked,
    async run({ tab }) {
      await press(tab, 'Hint');
      await eventually(() => stat(tab, 'To go')).toBeDefined();
      save(tab, { ...tab.shows, isUnranked: true });
    },
  },
  win: {
    weight: 3,
    when: (world) => isLive(world) && hasRoom(world),
    async run({ tab, browser }) {
      const moves = tab.shows.moves + (await win(tab));
      save(tab, { ...tab.shows, moves, isWon: true });
      if (tab.shows.isUnranked) return;
      tab.puzzle.scores.push(moves);
      const isAway = !browser.isOnline || browser.losesAnswers;
      await eventually(() => result(tab)).toContain(isAway ? 'will be sent' : 'is saved');
    },
  },
  leave: {
    weight: 2,
    when: ({ tab }) => tab.shows === tab.puzzle.saved && tab.shows,
    async run(world) {
      const { tab } = world;
      await press(tab, tab.shows.isWon ? 'Continue' : 'Quit');
      await eventually(() => title(tab)).toBe('Thanks for playing');
      replace(tab, undefined);
      restartServer(world);
      tab.goTo(`#/play/${tab.puzzle.name}`);
      await answerDialog(tab);
    },
  },
  'new game': {
    weight: 2,
    when: () => true,
    async run({ tab }) {
      await press(tab, tab.shows ? 'New game' : 'Start a game');
      await deal(tab);
    },
  },
  undo: {
    weight: 2,
    when: ({ tab }) => tab.puzzle.replaced,
    async run({ tab }) {
      const { replaced } = tab.puzzle;
      await press(tab, tab.shows ? 'New game' : 'Start a game');
      await press(tab, /Bring back your earlier game/);
      tab.puzzle.replaced = undefined;
      replace(tab, { ...replaced });
      await expectShown(tab, tab.puzzle.saved);
    },
  },
  load: {
    weight: 2,
    when: ({ tab }) => tab.shows,
    async run(world) {
      const { tab } = world;
      restartServer(world);
      tab.puzzle = world.puzzles.find((other) => other !== tab.puzzle);
      await load(tab, tab.puzzle.name);
      await (isInProgress(tab.puzzle.saved) ? answerDialog(tab) : noteDeal(tab));
    },
  },
  reload: { weight: 2, when: () => true, run: reload },
  'close and come back': {
    weight: 1,
    when: () => true,
    async run(world) {
      await world.tab.close();
      await visit(world, world.tab.puzzle);
    },
  },
  'second tab': {
    weight: 3,
    when: ({ other }) => !other,
    async run(world) {
      world.other = world.tab;
      world.other.setHidden(true);
      await visit(world, world.other.puzzle);
    },
  },
  'switch tabs': {
    weight: 1,
    when: ({ other }) => other,
    async run(world) {
      [world.tab, world.other] = [world.other, world.tab];
      const { tab, other } = world;
      other.setHidden(true);
      tab.setHidden(false);
      if (isPlaying(tab.shows) && tab.shows !== tab.puzzle.saved) await expectShown(tab, tab.puzzle.saved);
    },
  },
  'win in a tab that is behind': {
    weight: 6,
    when: ({ other }) => isPlaying(other?.shows) && other.shows !== other.puzzle.saved,
    async run({ other, browser }) {
      // All at once, so that the tab has no time to notice.
      const [board, buttons] = [await readBoard(other), cells(other)];
      for (const cell of cellsAlong(board, await routeHome(other))) buttons[cell].click();
      await eventually(() => buttons[0].isConnected).toBe(false);
      await settle({ browser });
      await expectShown(other, other.puzzle.saved);
    },
  },
  'server away': {
    weight: 3,
    when: ({ browser }) => browser.isOnline,
    run: ({ browser }) => Object.assign(browser, { isOnline: false }),
  },
  'answers lost': {
    weight: 2,
    when: ({ browser }) => browser.isOnline && !browser.losesAnswers,
    run: ({ browser }) => Object.assign(browser, { losesAnswers: true }),
  },
  'server back': {
    weight: 1,
    when: ({ browser }) => !browser.isOnline || browser.losesAnswers,
    run: ({ browser }) => browser.reconnect(),
  },
};

test.each(SEEDS)('no score is lost or doubled, and no game vanishes unasked (seed %i)', async (seed) => {
  const random = createRandom(seed);
  const world = await createWorld();
  const taken = [];
  try {
    while (taken.length < STEPS) {
      const choices = Object.entries(ACTIONS).flatMap(([name, { weight, when }]) =>
        when(world) ? Array(weight).fill(name) : [],
      );
      taken.push(choices[random.below(choices.length)]);
      await ACTIONS[taken.at(-1)].run(world);
      await settle(world);
    }
  } catch (error) {
    throw new Error(`After ${taken.join(', ')}`, { cause: error });
  }

  await Promise.all([world.tab.close(), world.other?.close()]);
  for (const puzzle of world.puzzles) {
    await visit(world, puzzle);
    await eventually(() => world.browser.storedKeys('unsent scores/')).toEqual([]);
    const scores = (await scoresOn(world.url, puzzle.name)).map(({ score }) => score.value);
    expect(scores.sort(), taken.join(', ')).toEqual(puzzle.scores.sort());
  }
  expect(world.puzzles.flatMap(({ scores }) => scores)).not.toEqual([]);
});
