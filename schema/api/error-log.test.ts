import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLogLine } from './error-log.ts';

const time = new Date('2024-05-06T07:08:09Z');

test('a line holds the time, the cause and the location', () => {
  expect(formatLogLine(time, { cause: 'No tile in C:\\été', location: 'cat.puz:7' })).toBe(
    '2024-05-06T07:08:09.000Z\tNo tile in C:\\été\tcat.puz:7\n',
  );
});

test('control characters are spelled out', () => {
  expect(formatLogLine(time, { cause: 'a\r\nb\u001b[2J', location: 'c\td\u202e' })).toBe(
    '2024-05-06T07:08:09.000Z\ta\\r\\nb\\u001b[2J\tc\\td\\u202e\n',
  );
});

test('any text stays one line of three fields', () => {
  const text = fc.string({ unit: 'binary-ascii' });
  fc.assert(
    fc.property(text, text, (cause, location) => {
      expect(formatLogLine(time, { cause, location })).toMatch(/^\P{Cc}*\t\P{Cc}*\t\P{Cc}*\n$/u);
    }),
  );
});
