import { expect, test } from 'vitest';
import { NO_TRACE } from './trace.ts';
import { typed } from './typing.ts';

/** "^" stands for a dead key. The board's first column runs on into its second. */
function type(keys, language, letters, alphabet = letters) {
  const state = { columns: 3, rows: 3, letters, language };
  return [...keys].reduce(
    (trace, key, index) =>
      key === '^' ? trace : (typed(state, alphabet, trace, key, keys[index - 1] === '^') ?? trace),
    NO_TRACE,
  ).text;
}

test.each([
  ['aÑo', 'es', 'añoxxxxxx', 'año'],
  ['a^no', 'es', 'añoxxxxxx', 'año'],
  ['ano', 'es', 'añoxxxxxx', 'ano'],
  ['^et^e', 'fr', 'etexxxxxx', 'ete'],
  ['été', 'fr', 'etexxxxxx', 'ete'],
  ['maß', 'de', 'masxxsxxx', 'mass'],
  ['^zo', 'pl', 'żoxźxxxxx', 'żo'],
  ['IŞI', 'tr', 'ışıxxxxxx', 'ışı'],
  ['c1?a ñ', undefined, 'canxxxxxx', 'can'],
])('%s in %s on %s gives %s', (keys, language, letters, text) => {
  expect(type(keys, language, letters)).toBe(text);
});

test('a named key is no letter', () => {
  expect(typed({ columns: 3, rows: 3, letters: 'enterxxxx' }, '', NO_TRACE, 'Enter', false)).toBeUndefined();
});
