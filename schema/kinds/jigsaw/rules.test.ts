import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createRandom, shuffled } from '../../game/random.ts';
import { judge } from '../../game/replay.ts';
import { isEdgePiece, OVERHANG, pieceOf } from './cut.ts';
import { grown, minus, overlaps } from './geometry.ts';
import { piecesOf } from './grid.ts';
import { jigsawRules as rules, SNAP_DISTANCE } from './rules.ts';
import { allGroups, boundsOf, groupOf, isLoose, loosePiece, poseOf } from './state.ts';
import { shiftOnto, spotsAround, tableOf, workAreaOf } from './table.ts';
import { contract } from './testing/contract.ts';
import { deal, dropBeside, dropHome, play, puzzleOf, WINDOW } from './testing/games.ts';
import { planTidy } from './tidy.ts';

const size = fc.record({
  width: fc.integer({ min: 200, max: 3000 }),
  height: fc.integer({ min: 200, max: 3000 }),
});
const starts = fc
  .tuple(
    fc.record({
      rows: fc.integer({ min: 1, max: 8 }),
      columns: fc.integer({ min: 1, max: 8 }),
      cut: fc.constantFrom(undefined, 'hexagons', 'irregular'),
      rotation: fc.boolean(),
      picture: fc.option(size),
      window: size,
    }),
    fc.nat(),
  )
  .filter(([{ rows, columns }]) => rows * columns >= 4)
  .map(([options, shuffle]) => deal(options, shuffle));

const square = (rotation = false) => deal({ rows: 3, columns: 3, rotation });
const placed = (state, ...pieces) => pieces.reduce((now, piece) => play(now, dropHome(now, piece)), state);
const sizeAt = (state, piece) => groupOf(state, piece).pieces.length;
const roomOf = (state, piece) =>
  grown(boundsOf(state.grid, { ...groupOf(state, piece), pieces: [piece] }), OVERHANG);

describe('the start', () => {
  test('is a fair scatter in which no pieces touch, for any cut, picture and window', async () => {
    await fc.assert(
      fc.asyncProperty(starts, async (start) => {
        expect(rules.isGame({ start, moves: [] })).toBe(true);
        expect(await rules.checkStart(puzzleOf(start.grid), start)).toBeUndefined();
        const rooms = piecesOf(start.grid).map((piece) => roomOf(start, piece));
        expect(rooms.some((a, index) => rooms.slice(index + 1).some((b) => overlaps(a, b)))).toBe(false);
      }),
      { numRuns: 500 },
    );
  });

  const fair = deal({ rows: 10, columns: 10 });
  const laid = (poseFor, rotation = false) => ({
    ...fair,
    rotation,
    groups: piecesOf(fair.grid).map((piece) => loosePiece(fair.grid, piece, poseFor(piece))),
  });
  const withFirstAt = (pose) => laid((piece) => ({ ...poseOf(fair, piece), ...(piece === 0 && pose) }));
  const inRows = spotsAround(fair, WINDOW)
    .slice(0, 100)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  test.each([
    ['not a cut of this puzzle', deal({ rows: 10, columns: 10, seed: 8 })],
    ['not a cut of this puzzle', deal({ rows: 10, columns: 10, cut: 'hexagons' })],
    ['4 to 5000 pieces', { ...fair, grid: { ...fair.grid, rows: 1, columns: 1 } }],
    ['every piece loose', { ...fair, joins: 98 }],
    ['every piece loose', { ...placed(fair, 0, 1), joins: 0, drops: 0, at: 0 }],
    ['every piece loose', { ...fair, groups: fair.groups.slice(1) }],
    ['every piece loose', { ...fair, groupOf: fair.groupOf.map(() => 0) }],
    ['off the table', withFirstAt({ x: 1e9 })],
    ['in the work area', withFirstAt({ x: 0, y: 0 })],
    ['too close together', withFirstAt(minus(poseOf(fair, 1), { x: 0, y: 10 }))],
    ['turned in a game without rotation', withFirstAt({ turn: 1 })],
    ['nearly in order', laid((piece) => ({ ...inRows[piece], turn: 0 }))],
    ['turned the same way', laid((piece) => poseOf(fair, piece), true)],
  ])('is refused: %s', async (reason, start) => {
    expect(await rules.checkStart(puzzleOf(fair.grid), start)).toContain(reason);
  });
});

describe('a drop', () => {
  test('in the right place, in any order, ends in one group', () => {
    fc.assert(
      fc.property(starts, fc.nat(), (start, seed) => {
        const random = createRandom(seed);
        const slip = () => random.below(161) - 80;
        const end = shuffled(piecesOf(start.grid), random).reduce(
          (state, piece) => play(state, dropHome(state, piece, { x: slip(), y: slip() })),
          start,
        );
        expect(allGroups(end).map(({ pieces }) => pieces.toSorted((a, b) => a - b))).toEqual([
          piecesOf(end.grid),
        ]);
        expect(rules.status(end)).toBe('won');
        expect(rules.apply(end, { ...dropHome(end, 0), at: end.at }).ok).toBe(false);
      }),
    );
  });

  test('snaps to a neighbour within reach, which stays where it is', () => {
    const state = placed(square(), 4);
    const near = play(state, dropHome(state, 5, { x: SNAP_DISTANCE, y: 0 }));
    expect([sizeAt(near, 5), poseOf(near, 4)]).toEqual([2, poseOf(state, 4)]);
    expect(play(state, dropHome(state, 5, { x: SNAP_DISTANCE + 1, y: 0 })).joins).toBe(0);
  });

  test('never joins a stranger, a diagonal, the next row, or a neighbour turned otherwise', () => {
    const state = placed(square(true), 2);
    expect(play(state, { ...dropHome(state, 1), pieces: [7] }).joins).toBe(0);
    expect(placed(state, 4).joins).toBe(0);
    expect(placed(state, 3).joins).toBe(0);
    expect(play(state, { ...dropHome(state, 1), turn: 2 }).joins).toBe(0);
  });

  test('joins neighbours that are turned alike', () => {
    const state = play(square(true), { ...dropHome(square(), 4), turn: 3 });
    expect(sizeAt(play(state, dropBeside(state, 1, 4, { x: 50, y: -50 })), 4)).toBe(2);
  });

  test('joins everything that it fits', () => {
    expect(sizeAt(placed(square(), 1, 3, 5, 7, 4), 4)).toBe(5);
  });

  test('also joins what the snap brings within reach', () => {
    let state = placed(square(), 0);
    state = play(state, dropHome(state, 2, { x: 200, y: 0 }));
    expect(sizeAt(play(state, dropHome(state, 1, { x: -200, y: 0 })), 1)).toBe(3);
  });

  test('carries and turns whole groups and selections as one body', () => {
    const state = placed(square(true), 0, 1, 8);
    const after = play(state, { type: 'drop', pieces: [0, 8, 1], x: 100, y: 200, turn: 1 });
    expect([0, 1, 8].map((piece) => poseOf(after, piece))).toEqual([
      { x: 100, y: 200, turn: 1 },
      { x: 100, y: 1200, turn: 1 },
      { x: -1900, y: 2200, turn: 1 },
    ]);
    expect(groupOf(after, 4)).toBe(groupOf(state, 4));
  });

  test('cannot turn a piece in a game without rotation', () => {
    expect(rules.apply(square(), { ...dropHome(square(), 0), turn: 1, at: 0 }).ok).toBe(false);
  });

  test('never loses a piece or pushes one off the table', () => {
    fc.assert(
      fc.property(starts, fc.nat(), (start, seed) => {
        const random = createRandom(seed);
        let state = start;
        for (let step = 0; step < 40 && rules.status(state) === 'playing'; step++) {
          const action = contract.randomAction(rules, state, random);
          state = play(state, step % 5 === 0 && action.type === 'drop' ? { ...action, x: 1e9 } : action);
          const shifts = allGroups(state).map((group) =>
            shiftOnto(tableOf(state), boundsOf(state.grid, group)),
          );
          expect(shifts.every(({ x, y }) => x === 0 && y === 0)).toBe(true);
        }
        expect(piecesOf(state.grid).every((piece) => groupOf(state, piece).pieces.includes(piece))).toBe(
          true,
        );
        expect(allGroups(state)).toHaveLength(state.groupOf.length - state.joins);
      }),
    );
  });
});

describe('tidying', () => {
  test('clears loose pieces from the work area and from each other, and leaves groups alone', () => {
    fc.assert(
      fc.property(starts, (start) => {
        const heap = (state, piece) => play(state, { type: 'drop', pieces: [piece], x: 0, y: 0, turn: 0 });
        const neighbour = pieceOf(start.grid, 0).neighbours.find(Boolean);
        let state = placed(piecesOf(start.grid).reduce(heap, start), 0, neighbour);
        state = play(state, { type: 'drop', pieces: [0], ...poseOf(start, 0) });
        fc.pre(rules.status(state) === 'playing' && allGroups(state).some(isLoose));
        const plan = planTidy(state, piecesOf(state.grid), WINDOW);
        const after = play(state, plan);
        expect(plan.pieces).toHaveLength(allGroups(state).filter(isLoose).length);
        expect(groupOf(after, 0)).toBe(groupOf(state, 0));
        for (const piece of plan.pieces) {
          const others = piecesOf(state.grid).filter((other) => other !== piece);
          const obstacles = [workAreaOf(state.grid), ...others.map((other) => roomOf(after, other))];
          expect(obstacles.some((box) => overlaps(box, roomOf(after, piece)))).toBe(false);
          expect(poseOf(after, piece).turn).toBe(poseOf(state, piece).turn);
        }
      }),
    );
  });

  test('puts edge pieces innermost', () => {
    const state = deal({ rows: 10, columns: 10 });
    const { pieces, spots } = planTidy(state, piecesOf(state.grid), WINDOW);
    const ofEdges = spots.filter((_, index) => isEdgePiece(state.grid, pieces[index]));
    expect(new Set(ofEdges)).toEqual(new Set(spotsAround(state, WINDOW).slice(0, 36)));
  });

  test.each([
    [[0], [{ x: 0, y: 0 }], 'only loose pieces are tidied'],
    [[5], [], 'each piece needs one spot'],
  ])('of %j to %j is refused', (pieces, spots, reason) => {
    expect(rules.apply(placed(square(), 0, 1), { type: 'tidy', pieces, spots, at: 9 })).toEqual({
      ok: false,
      reason,
    });
  });
});

test.each(['hexagons', 'irregular'])(
  'a game of the %s cut is ranked by a judge that has not loaded it',
  async (cut) => {
    const start = deal({ rows: 3, columns: 4, cut, rotation: true });
    const moves = piecesOf(start.grid).map((piece) => ({ ...dropHome(start, piece), at: piece }));
    vi.resetModules();
    const { jigsawRules } = await import('./rules.ts');
    expect(await judge(jigsawRules, puzzleOf(start.grid), { start, moves })).toMatchObject({ ok: true });
  },
);

test('a game of 5,000 pieces is ranked by time, under its count and rotation', async () => {
  const start = deal({ rows: 50, columns: 100, rotation: true });
  const order = shuffled(piecesOf(start.grid), createRandom(1));
  const moves = order.map((piece, index) => ({ ...dropHome(start, piece), at: (index + 1) * 1000 }));
  expect(await judge(rules, puzzleOf({ rows: 3, columns: 6, seed: 7 }), { start, moves })).toEqual({
    ok: true,
    division: '5000 pieces, with rotation',
    score: { unit: 'time', value: 5_000_000, milliseconds: 5_000_000 },
  });
});
