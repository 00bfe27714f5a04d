import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerDigest } from './collection.ts';
import { isSolution, Trail } from './hunt.ts';

const digest = (typed) => answerDigest(typed, (text) => createHash('sha256').update(text).digest('hex'));
const NOW = new Date('2030-06-15T12:00').getTime();

test.each([
  ['acorn', ' A CORN. '],
  ['Crème brûlée', 'cremebrulee'],
  ['Straße', 'STRASSE'],
  ["St Mary's", 'st. mary’s'],
  ['niño', 'NIN\u0303O'],
  ['Œuf Søren', 'oeuf soren'],
  ['42', '４２'],
  ['Ёлка', 'елка'],
])('the answer %j is met by %j, and by no other word', (answer, typed) => {
  expect(digest(typed)).toBe(digest(answer));
  expect(digest(`${typed}s`)).not.toBe(digest(answer));
});

test('whatever a player tries, a step opens only after those before it, its day and its answer', () => {
  const step = fc.record({
    asks: fc.boolean(),
    opens: fc.constantFrom(undefined, '2030-06-15', '2030-06-16'),
  });
  const attempt = fc.tuple(fc.constantFrom('solve', 'answer'), fc.nat(4));
  const property = fc.property(
    fc.array(step, { minLength: 1, maxLength: 4 }),
    fc.array(attempt, { size: 'medium' }),
    (plan, attempts) => {
      const steps = plan.map(({ asks, opens }, at) => ({
        address: `s${at}`,
        opens,
        answer: asks ? `a${at}` : undefined,
      }));
      const [solved, answered] = [new Set([-1]), new Set()];
      const isDue = (at) => at < steps.length && solved.has(at - 1) && steps[at].opens !== '2030-06-16';
      const isOpen = (at) => isDue(at) && (!steps[at].answer || answered.has(at));
      const player = { mark: undefined };
      for (const [what, at] of attempts) {
        const trail = new Trail({ steps }, player.mark, NOW);
        player.mark = what === 'solve' ? trail.afterSolving(at) : trail.afterAnswer(`a${at}`);
        if (what === 'solve' && isOpen(at)) solved.add(at);
        if (what === 'answer' && isDue(at)) answered.add(at);
        const after = new Trail({ steps }, player.mark, NOW);
        expect(steps.map((_, index) => !after.waitAt(index))).toEqual(steps.map((_, index) => isOpen(index)));
      }
    },
  );
  fc.assert(property, { seed: 27, numRuns: 200 });
});

test('progress holds when the sender adds or removes other steps', () => {
  const solvedOf = (...names) =>
    new Trail({ steps: names.map((address) => ({ address })) }, { address: 'b', isSolved: true }, NOW).solved;
  expect([
    solvedOf('a', 'b', 'c'),
    solvedOf('b', 'c'),
    solvedOf('a', 'b', 'new', 'c'),
    solvedOf('x'),
  ]).toEqual([2, 1, 2, 0]);
});

test('running out of time solves only a game that has nothing to find', () => {
  const ended = (status, checklist) => isSolution({ status: () => status, checklist: () => checklist }, {});
  expect([
    ended('won', {}),
    ended('finished'),
    ended('finished', {}),
    ended('lost'),
    ended('playing'),
  ]).toEqual([true, true, false, false, false]);
});
