import { computed, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { deal, crosswordRules as rules } from '../../../schema/kinds/crossword/rules.ts';
import { OAK } from '../../../schema/kinds/crossword/testing/contract.ts';
import { rowsOfKeys } from './Keys.tsx';
import { Pen } from './pen.ts';

/** Presses each named key, types anything else, and taps each number. Gives the letters and where the pen is. */
function solve(inputs, puzzle = OAK) {
  const state = signal(deal(puzzle));
  function play(action) {
    const outcome = rules.apply(state.value, { ...action, at: 0 });
    if (outcome.ok) state.value = outcome.state;
  }
  const pen = new Pen({ opened: { puzzle }, state, status: computed(() => rules.status(state.value)), play });
  for (const input of inputs) {
    if (typeof input === 'number') pen.choose(input);
    else if (input.type) play(input);
    else if (!pen.press({ key: input.replace('Shift+', ''), shiftKey: input.startsWith('Shift+') }))
      pen.type(input);
  }
  const letters = state.value.written.map((text) => (text.length > 1 ? `[${text}]` : text || '.')).join('');
  return { pen, shown: `${letters} ${pen.at.value.square} ${pen.word.direction}` };
}

test.each([
  [['AcÖ'], 'aco....... 3 across'],
  [['acorns'], 'acors..... 4 across'],
  [['a1-c'], 'ac........ 2 across'],
  [['acorn', 'Tab', 'oak'], 'acorna.k.. 7 down'],
  [['Tab', 'Tab', 'Shift+Tab'], '.......... 2 down'],
  [['acorn', 'Enter', 'oak', 'Enter', 'n', 'Enter'], 'acorna.k.. 4 down'],
  [['ac', 'Backspace'], 'a......... 1 across'],
  [['acorn', 'Backspace', 'Backspace'], 'aco....... 3 across'],
  [['ac', 'Home', 'Delete', 'End'], '.c........ 4 across'],
  [['ac', ' '], 'ac........ 2 down'],
  [[' '], '.......... 0 across'],
  [['ac', 'ArrowDown'], 'ac........ 2 down'],
  [['ac', 'ArrowDown', 'ArrowDown', 'ArrowRight'], 'ac........ 6 down'],
  [['ArrowLeft', 'ArrowUp'], '.......... 0 across'],
  [[2], '.......... 2 across'],
  [[2, 2], '.......... 2 down'],
  [[5, 4], '.......... 4 down'],
  [[{ type: 'reveal', squares: [1] }, 'xyz', 'Backspace', 'Backspace', 'Backspace'], '.c........ 0 across'],
])('%j leaves %s', (inputs, shown) => {
  expect(solve(inputs).shown).toBe(shown);
});

test('Tab is not taken at either end of the clues, so that it leaves the grid', () => {
  expect(solve([]).pen.press({ key: 'Tab', shiftKey: true })).toBe(false);
  expect(solve(['Tab', 'Tab']).pen.press({ key: 'Tab', shiftKey: false })).toBe(false);
});

test('accents follow the tiles of the language', () => {
  expect(solve(['Ñu\u0301ß'], { ...OAK, language: 'es' }).shown).toBe('ñuss...... 4 across');
});

test('Insert gathers letters in one square, in a puzzle that has such squares', () => {
  const rebus = { ...OAK, entries: [{ ...OAK.entries[0], word: '[sc]at1' }] };
  expect(solve(['Insert', 'scx', 'Backspace', 'Enter', 'a', 3, '1'], rebus).shown).toBe('[sc]a.1 3 across');
  expect(solve(['Insert', 'ac']).shown).toBe('ac........ 2 across');
});

test.each([
  ['oak', undefined, 26],
  ['añç', 'es', 28],
  ['ёжik', 'ru', 59],
  ['a0123456789$@#é', undefined, 40],
  ['12', undefined, 2],
])('the keys for %s hold each of its characters, and whole alphabets', (characters, language, count) => {
  const keys = rowsOfKeys(new Set(characters), language).flat();
  expect(keys).toEqual(expect.arrayContaining([...characters]));
  expect(new Set(keys).size).toBe(count);
});
