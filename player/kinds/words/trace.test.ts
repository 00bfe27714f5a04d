import { expect, test } from 'vitest';
import { draggedOver, NO_TRACE, retyped, tapped, typed, withLetter } from './trace.ts';

// Three columns: c a t, x x x, c o w.
const tiles = { columns: 3, rows: 3, letters: 'catxxxcow' };
const cat = { text: 'cat', path: [0, 1, 2] };

test('a tap extends the path, cuts it back or starts anew', () => {
  expect(tapped(tiles, cat, 5).text).toBe('catx');
  expect(tapped(tiles, cat, 0)).toEqual({ text: 'c', path: [0] });
  expect(tapped(tiles, cat, 8)).toEqual({ text: 'w', path: [8] });
});

test('a drag undoes only its last step, and passes over other tiles', () => {
  expect(draggedOver(tiles, cat, 1).text).toBe('ca');
  expect(draggedOver(tiles, cat, 0)).toBe(cat);
  expect(draggedOver(tiles, cat, 8)).toBe(cat);
});

test('typing moves to where the word goes on, and keeps letters that are not on the board', () => {
  const c = retyped(tiles, NO_TRACE, 'c');
  expect(c.path).toEqual([0]);
  expect(retyped(tiles, c, 'co').path).toEqual([6, 7]);
  expect(retyped(tiles, cat, 'cats')).toEqual({ text: 'cats', path: [0, 1, 2] });
});

test('a letter starts a new word after a click, and goes on after a key', () => {
  const clicked = { text: 'x', path: [4], isPointed: true };
  const c = withLetter(tiles, clicked, 'c');
  expect(c.text).toBe('c');
  expect(withLetter(tiles, c, 'a').text).toBe('ca');
  expect(withLetter(tiles, tapped(tiles, NO_TRACE, 0), 'a').text).toBe('ca');
});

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
