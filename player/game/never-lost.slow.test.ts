// Random things that people do, on a shared device with several tabs, while puzzles are edited and the server comes
// and goes, checked against a model.
import { join } from 'node:path';
import { within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { createRandom } from '../../schema/game/random.ts';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { make } from '../../tools/index.ts';
import { createLibrary, scoresOn } from '../testing/library.ts';
import { writePicture } from '../testing/pictures.ts';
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
  texts,
  title,
  win,
} from '../testing/play.ts';

const SEEDS = [2, 3, 4, 5, 6, 7];
const STEPS = 40;
const PUZZLES = ['garden', 'pond'];
const PICTURE = { width: 300, height: 300 };
const PUPILS = ['Ana', 'Ben', 'Cy'];
const PAGES = ['gallery', 'help', 'log', 'make', 'credits/', 'leaderboards/', 'edit/'];
const LEADERBOARD_SIZE = 10;

const isPlaying = (game) => Boolean(game && !game.isWon);
const isInProgress = (game) => isPlaying(game) && game.moves > 0;

/**
 * The model holds, for each puzzle, the `saved` game, the `replaced` one and the `scores` earned. A game is never
 * changed in place, so a tab is behind when the game that it `shows` is not the saved one.
 */
async function createWorld() {
  const library = createLibrary();
  const puzzles = PUZZLES.map((name) => ({ name, scores: [], edits: 0 }));
  await Promise.all(puzzles.map((puzzle) => writePuzzle(library, puzzle)));
  const { url, browser, tab } = await library.play(`#/play/${PUZZLES[0]}`);
  const world = { library, url, browser, puzzles, tab: Object.assign(tab, { puzzle: puzzles[0] }) };

  await answerDialog(world);
  return world;
}

/** Each edit gives the puzzle another picture, and so other saves and leaderboards. */
async function writePuzzle(library, { name, edits }) {
  await writePicture(join(library.folder, `${name}.png`), name + edits, PICTURE);
  await make({
    source: join(library.folder, `${name}.png`),
    out: library.folder,
    grid: 3,
    force: true,
    title: `${name} ${edits}`,
  });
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

async function noteDeal({ tab }) {
  await eventually(() => stat(tab, 'Moves')).toBe('0');
  replace(tab, { moves: 0, board: await readBoard(tab), player: tab.name });
}

async function deal(world, name = world.tab.name) {
  await startGame(world.tab, { name, level: 'Warm-up' });
  world.tab.name = name;
  await noteDeal(world);
}

/** The dialog must offer the game in progress, and only that. It says so when the game is someone else's. */
async function answerDialog(world) {
  const { tab } = world;
  const { saved } = tab.puzzle;
  const dialog = within(await setupDialog(tab));
  const offer = dialog.queryByRole('button', { name: /^Continue/ });
  expect(offer !== null).toBe(isInProgress(saved));
  tab.name = dialog.getByLabelText('Your name').value;
  if (!offer) return deal(world);
  expect(offer.textContent).toContain(saved.player === tab.name ? 'your game' : `${saved.player}’s game`);
  offer.click();
  await eventually(() => offer.isConnected).toBe(false);
  await expectShown(tab, saved);
}

/** A page cannot be opened without the server. It is back, but no open tab is told. */
function restartServer({ browser }) {
  Object.assign(browser, { isOnline: true, losesAnswers: false });
}

async function visit(world, puzzle) {
  restartServer(world);
  world.tab = Object.assign(await world.browser.open(`${world.url}#/play/${puzzle.name}`), { puzzle });
  await answerDialog(world);
}

async function reload(world) {
  const { tab } = world;
  restartServer(world);
  await tab.reload();
  tab.name = JSON.parse(world.browser.settings.get('puzzle-tools/v1/name'));
  await (tab.puzzle.saved ? expectShown(tab, tab.puzzle.saved) : answerDialog(world));
}

/** Waits until what the player has just done is stored, as it is long before a person could do the next thing. */
async function settle({ browser }) {
  await browser.finishWrites();
  await browser.deliverMessages();
}

async function expectScores({ url, browser }, puzzle) {
  await eventually(() => browser.storedKeys('unsent scores/')).toEqual([]);
  const scores = (await scoresOn(url, puzzle.name)).map(({ player, score }) => `${player} ${score.value}`);
  expect(scores.sort()).toEqual(puzzle.scores.sort());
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
      tab.puzzle.scores.push(`${tab.shows.player} ${moves}`);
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
      tab.goTo(`#/play/${tab.puzzle.name}`);
      await answerDialog(world);
    },
  },
  'new game': {
    weight: 2,
    when: () => true,
    async run(world) {
      await press(world.tab, world.tab.shows ? 'New game' : 'Start a game');
      await deal(world);
    },
  },
  'next pupil': {
    weight: 2,
    when: () => true,
    async run(world, random) {
      await press(world.tab, world.tab.shows ? 'New game' : 'Start a game');
      await deal(world, PUPILS[random.below(PUPILS.length)]);
    },
  },
  edit: {
    weight: 2,
    when: ({ other }) => !other,
    async run(world) {
      const { tab, browser, library } = world;
      const { puzzle } = tab;
      browser.reconnect();
      await expectScores(world, puzzle);
      Object.assign(puzzle, { edits: puzzle.edits + 1, saved: undefined, replaced: undefined, scores: [] });
      await press(tab, tab.shows ? 'New game' : 'Start a game');
      await setupDialog(tab);
      await writePuzzle(library, puzzle);
      tab.setHidden(true);
      tab.setHidden(false);
      await eventually(() => tab.queryByRole('dialog')?.textContent).toContain(
        `${puzzle.name} ${puzzle.edits}`,
      );
      await answerDialog(world);
    },
  },
  'another page and back': {
    weight: 4,
    when: ({ tab }) => tab.shows && tab.shows === tab.puzzle.saved,
    async run(world, random) {
      const { tab } = world;
      const page = PAGES[random.below(PAGES.length)];
      tab.goTo(`#/${page}${page.endsWith('/') ? tab.puzzle.name : ''}`);
      // With the server or without, a page says what it is.
      await eventually(() => texts(tab, 'main .page h1')).toHaveLength(1);
      tab.goTo(`#/play/${tab.puzzle.name}`);
      await expectShown(tab, tab.shows);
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
      await (isInProgress(tab.puzzle.saved) ? answerDialog(world) : noteDeal(world));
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

test.each(SEEDS)(
  'no score is lost, doubled or given to another, and no game vanishes unasked (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    const world = await createWorld();
    const taken = [];
    try {
      while (taken.length < STEPS) {
        const choices = Object.entries(ACTIONS).flatMap(([name, { weight, when }]) =>
          when(world) ? Array(weight).fill(name) : [],
        );
        taken.push(choices[random.below(choices.length)]);
        await ACTIONS[taken.at(-1)].run(world, random);
        await settle(world);
      }
    } catch (error) {
      throw new Error(`After ${taken.join(', ')}`, { cause: error });
    }

    await Promise.all([world.tab.close(), world.other?.close()]);
    for (const puzzle of world.puzzles) {
      await visit(world, puzzle);
      await expectScores(world, puzzle);
    }
    expect(taken).toContain('win');
  },
);
