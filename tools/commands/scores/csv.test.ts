import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCsv } from './csv.ts';

const RESULT = {
  puzzle: 'Été, "hot"',
  level: '12 pieces',
  player: '王',
  unit: 'time',
  value: 187_900,
  milliseconds: 187_900,
  date: new Date(2026, 2, 9, 14, 5).toISOString(),
  found: null,
  missed: null,
};

const cellOf = (player) => parse(formatCsv([{ ...RESULT, player }]), { bom: true })[1][2];

test('is marked as UTF-8, and gives times with their hours and dates in local time', () => {
  expect(formatCsv([RESULT])).toBe(
    '\ufeffPuzzle,Level,Player,Result,Unit,Time,Date,Found,Missed\r\n' +
      '"Été, ""hot""",12 pieces,王,187,seconds,0:03:07,2026-03-09 14:05:00,,\r\n',
  );
});

test('gives a speed solve its moves, and its time in hundredths', () => {
  const csv = formatCsv([{ ...RESULT, unit: 'speed', value: 87, milliseconds: 9_059 }]);
  expect(csv).toContain(',87,moves,0:00:09.05,');
});

test('tells a phrase from two words', () => {
  const csv = formatCsv([{ ...RESULT, found: ['food chain', 'web'], missed: ['-ing', 'yes, please'] }]);
  expect(parse(csv, { bom: true })[1].slice(7)).toEqual(['food chain, web', `'-ing, "yes, please"`]);
});

test.each(['=1+1', '+44', '-Bo-', '@ana', ' =1', '1-2', '007', '1e5'])('%j stays text', (name) => {
  expect(cellOf(name)).toBe(`'${name}`);
});

test.each(['Anne-Marie', 'a=b', '12', '5B'])('%j is left as it is', (name) => {
  expect(cellOf(name)).toBe(name);
});

test('no text starts a formula, whether commas or semicolons divide the cells', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;," a1\t\r\n') });
  fc.assert(
    fc.property(text, text, (puzzle, player) => {
      const csv = formatCsv([{ ...RESULT, puzzle, player }]);
      const cells = parse(csv, { bom: true })[1];
      expect(cells).toHaveLength(9);
      for (const cell of [...cells, ...csv.split(/[;\r\n]/)]) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
  );
});
