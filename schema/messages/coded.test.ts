import { expect, test } from 'vitest';
import page from '../generated/messages/en.js';
import { coded, inFile, joinReasons, sayWith } from './coded.ts';

test('a page gives no advice on flags, however deep a warning is wrapped', () => {
  const warning = coded('wordAndClue', { word: '$&', clue: 'tree', column: 2 });
  const wrapped = joinReasons(inFile('a.txt', warning), inFile('b.txt', warning));
  expect(wrapped.message).toContain('--column');
  const said = '$& is taken as a word and tree as its clue, and so on down the list.';
  expect(sayWith(page.errors, wrapped)).toBe(`a.txt: ${said}\nb.txt: ${said}`);
});
