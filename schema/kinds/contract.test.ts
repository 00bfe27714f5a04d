import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../tools/system/read-asset.ts';
import { CODES } from '../diagnostic.ts';
import { createRandom } from '../game/random.ts';
import { judge, replay } from '../game/replay.ts';
import { ALL_OPTIONS, meaningsOf } from '../make/option-schemas.ts';
import { ALL_FIELDS, fieldsOf } from '../puz/fields.ts';
import { factsOf, KINDS, loadRules } from './kinds.ts';

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (value instanceof Object && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('what kinds must agree on', () => {
  test('a key is written the same way in every kind, since lines are read before the kind is known', () => {
    for (const kind of KINDS)
      expect(Object.fromEntries(ALL_FIELDS)).toMatchObject(Object.fromEntries(fieldsOf(kind)));
  });

  test('a flag takes a value in every kind or in none', () => {
    const isMixed = (name) =>
      new Set(meaningsOf(name).map(({ schema }) => schema.type === 'boolean')).size > 1;
    expect([...ALL_OPTIONS.keys()].filter(isMixed)).toEqual([]);
  });

  test('a diagnostic code has one severity, and a unit one kind', () => {
    const codes = [CODES, ...KINDS.map((kind) => factsOf(kind).codes ?? {})].flatMap(Object.entries);
    expect(new Set(codes.map(([code, [severity]]) => code + severity)).size).toBe(new Map(codes).size);
    const units = KINDS.flatMap((kind) => Object.keys(factsOf(kind).units ?? {}));
    expect([...new Set(units)]).toEqual(units);
  });
});

describe.each(KINDS)('the rules of %s', async (kind) => {
  const rules = await loadRules(kind, readAsset);
  const { contract } = await import(`./${kind}/testing/contract.ts`);

  /** Plays at random. Every state is frozen, so rules that change their arguments throw. */
  async function playLive(seed, carry = (state) => state) {
    const random = createRandom(seed);
    const start = deepFreeze(await contract.deal(rules, seed));
    const moves = [];
    let state = start;
    for (let turn = 1; turn <= 25 && rules.status(state) === 'playing'; turn++) {
      const move = deepFreeze({ ...contract.randomAction(rules, state, random), at: turn * 250 });
      const outcome = rules.apply(state, move);
      if (!outcome.ok) continue;
      moves.push(move);
      state = deepFreeze(carry(outcome.state));
    }
    expect(moves).not.toEqual([]);
    return { game: { start, moves }, state };
  }

  const forSeeds = (check) => () => fc.assert(fc.asyncProperty(seeds, check), { numRuns: 12 });

  test(
    'the same input gives the same deal, which is fair and in play',
    forSeeds(async (seed) => {
      const start = await contract.deal(rules, seed);
      expect(await contract.deal(rules, seed)).toEqual(start);
      expect(await rules.checkStart(contract.puzzle, start)).toBeUndefined();
      expect(rules.status(start)).toBe('playing');
      expect(rules.score(start)).toBeUndefined();
    }),
  );

  test(
    'state survives JSON after every move',
    forSeeds(async (seed) => {
      expect(await playLive(seed, throughJson)).toEqual(await playLive(seed));
    }),
  );

  test(
    'a replay equals live play, in the same division',
    forSeeds(async (seed) => {
      const { game, state } = await playLive(seed);
      expect(rules.isGame(throughJson(game))).toBe(true);
      expect(replay(rules, throughJson(game))).toEqual({ ok: true, state });
      expect(rules.division(state)).toBe(rules.division(game.start));
    }),
  );

  test(
    'a refused move gives its reason and changes nothing',
    forSeeds(async (seed) => {
      const { game, state } = await playLive(seed);
      const move = { ...contract.refusedAction(state), at: game.moves.at(-1).at };
      const before = throughJson(state);
      expect(rules.apply(state, move)).toEqual({ ok: false, reason: expect.stringMatching(/\w/) });
      expect(state).toEqual(before);
      expect(replay(rules, { ...game, moves: [...game.moves, move] }).ok).toBe(false);
    }),
  );

  test('time cannot run backwards', async () => {
    const { game } = await playLive(1);
    const moves = game.moves.map((move, index) => ({ ...move, at: game.moves.length - index }));
    expect(replay(rules, { ...game, moves })).toEqual({
      ok: false,
      reason: expect.stringContaining('earlier'),
    });
  });

  test('no other JSON earns a score, or throws', async () => {
    const { game } = await playLive(2);
    const damaged = fc
      .tuple(fc.constantFrom(...Object.keys(game.start)), fc.jsonValue())
      .map(([key, value]) => ({ start: { ...game.start, [key]: value }, moves: [] }));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.jsonValue(), damaged), async (value) => {
        expect((await judge(rules, contract.puzzle, value)).ok).toBe(false);
      }),
    );
  });
});
