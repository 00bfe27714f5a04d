// @vitest-environment happy-dom
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { firstOf, groupOf, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropBeside, dropHome, play, WINDOW } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { playsSound } from '../preferences.ts';
import { toScreen } from './camera.ts';
import { controlsFor } from './controls.ts';
import { Table } from './table.ts';

playsSound.value = false;

/** A table in a room, with a record of what the room hears. */
function seated({ view, screen = WINDOW, rows = 3 } = {}) {
  const heard = [];
  const state = signal(deal({ rows, columns: rows }));
  const fromOutside = (action) => {
    state.value = play(state.value, action);
  };
  const session = {
    state,
    opened: { puzzle: {} },
    notes() {},
    ownTidies: () => [],
    play(action) {
      fromOutside(action);
      heard.push(action.type);
      return true;
    },
  };
  const multiplayer = {
    remotePlayers: signal([]),
    grab(_hold, onLost) {
      heard.push('grab');
      multiplayer.refuse = onLost;
    },
    drag: () => heard.push('drag'),
    release: () => heard.push('release'),
  };
  const table = new Table(session, undefined, { multiplayer, view });
  table.viewport.resize(screen);
  return { ...controlsFor(table), multiplayer, heard, fromOutside };
}

test('a room hears grab, drag, drop and release, in that order, while others play on', () => {
  const { table, hand, heard, fromOutside } = seated();
  hand.pickUp(0);
  fromOutside(dropHome(table.state, 1));
  hand.moveTo(dropHome(table.state, 0));
  expect(hand.drop()).toBe(true);
  expect(heard).toEqual(['grab', 'drag', 'drop', 'release']);
});

test('a lost grab puts the piece back, and a late refusal spares the next one', () => {
  const { table, hand, multiplayer, heard } = seated();
  const before = table.state;
  hand.pickUp(0);
  const { refuse } = multiplayer;
  refuse();
  hand.moveTo({ x: 0, y: 0 });
  hand.drop();
  expect([table.state, table.resting.value.length, heard]).toEqual([before, 9, ['grab']]);

  hand.pickUp(0);
  refuse();
  expect(table.hold.value.pieces).toEqual([0]);
});

test('a piece that someone joins while it is held goes back', () => {
  const { table, hand, heard, fromOutside } = seated();
  fromOutside(dropHome(table.state, 0));
  hand.pickUp(0);
  fromOutside(dropBeside(table.state, 1, 0));
  expect([table.hold.value, heard]).toEqual([undefined, ['grab', 'release']]);
});

test('what another player holds cannot be picked up, carried along or tidied', () => {
  const { table, hand, sorter, multiplayer, fromOutside } = seated();
  fromOutside(dropHome(table.state, 4));
  table.selection.value = [0, 4, 8];
  multiplayer.remotePlayers.value = [{ id: 'bo', hold: { pieces: [4], pose: poseOf(table.state, 4) } }];
  const held = groupOf(table.state, 4);
  expect(table.resting.value.map(firstOf)).not.toContain(4);
  expect(hand.pickUp(4)).toBe(false);
  hand.pickUp(8);
  expect(table.hold.value.pieces).toEqual([8, 0]);
  sorter.tidy();
  expect(groupOf(table.state, 4)).toBe(held);
});

test('a drag leaves the resting pieces alone, and stops at the edge of the table', () => {
  const { table, hand } = seated();
  hand.pickUp(0);
  const resting = table.resting.value;
  hand.moveTo({ x: 1e9, y: 0 });
  expect(table.resting.value).toBe(resting);
  expect(table.hold.value.pose.x).toBe(table.bounds.right - 500);
});

test('the inner pieces come back when anyone joins the frame, and can be hidden again', () => {
  const { table, fromOutside } = seated();
  table.showsEdgesOnly.value = true;
  for (const piece of [0, 1, 2, 3, 5, 6, 7, 8]) {
    expect(table.resting.value.map(firstOf)).not.toContain(4);
    fromOutside(dropHome(table.state, piece));
  }
  expect([table.showsEdgesOnly.value, table.resting.value.map(firstOf)]).toEqual([false, [0, 4]]);
  table.showsEdgesOnly.value = true;
  expect(table.resting.value.map(firstOf)).toEqual([0]);
});

test('a table opens with the view that it was left with', () => {
  const { table } = seated();
  table.viewport.zoom(2, { x: 100, y: 200 });
  table.showsEdgesOnly.value = true;
  const again = seated({ view: JSON.parse(JSON.stringify(table.view.value)) }).table;
  expect(again.showsEdgesOnly.value).toBe(true);
  for (const key of ['x', 'y', 'scale']) {
    expect(again.viewport.camera.value[key]).toBeCloseTo(table.viewport.camera.value[key]);
  }
});

test('in a room, a phone starts with pieces that a finger can take, and a laptop with the whole table', () => {
  const screen = { width: 360, height: 480 };
  const { table } = seated({ rows: 10, screen });
  const camera = table.viewport.camera.value;
  const inView = table.resting.value
    .map((group) => toScreen(camera, poseOf(table.state, firstOf(group))))
    .filter(({ x, y }) => x > 0 && y > 0 && x < screen.width && y < screen.height);
  expect(camera.scale * 1000).toBe(44);
  expect(inView.length).toBeGreaterThan(4);
  expect(seated({ rows: 10 }).table.view.value.focus).toBeUndefined();
});
