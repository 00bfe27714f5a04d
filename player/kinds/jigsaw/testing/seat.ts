import { signal } from '@preact/signals';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { play, WINDOW } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { soloGame } from '../game.ts';
import { playsSound } from '../preferences.ts';
import { controlsFor } from '../table/controls.ts';
import { Palette } from '../table/palette.ts';
import { Table } from '../table/table.ts';

playsSound.value = false;

/** A picture whose thirds are red, green and blue. */
function stripes(width = 90, height = 60) {
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
    at % 4 === Math.floor((3 * ((at >> 2) % width)) / width) ? 200 : 40,
  );
  return { width, height, data };
}

/** Sits down at a game. What is played and noted goes into `save`, from which it can be opened again. */
export function sitAt(start, { save = { moves: [] }, ...options } = {}) {
  const state = signal(save.moves.reduce(play, start));
  const game = soloGame({
    opened: { id: 'lake', puzzle: {} },
    state,
    game: () => ({ start, moves: [...save.moves] }),
    notes: () => save.notes,
    keepNotes(notes) {
      save.notes = JSON.parse(JSON.stringify(notes));
    },
    play(action) {
      state.value = play(state.value, action);
      return save.moves.push({ ...action, at: 0 }) > 0;
    },
  });
  return { ...sitDown(game, options), game, save };
}

/** The controls of a table for any session, with the `contents` of its trays and the `poses` of its pieces. */
export function sitDown(session, options) {
  const table = new Table(session, undefined, options);
  table.colours = new Palette(table.cut, stripes());
  table.viewport.resize(WINDOW);
  return {
    ...controlsFor(table),
    leave: table.history.keep(),
    contents: () => table.trays.all.value.map(({ pieces }) => pieces),
    poses: () => table.state.groupOf.map((_, piece) => poseOf(table.state, piece)),
  };
}

/** Carries a piece to a point and lets go. */
export function carry({ hand, trayHand }, piece, to) {
  if (!hand.pickUp(piece)) return;
  hand.moveTo(to);
  trayHand.drop(undefined);
}
