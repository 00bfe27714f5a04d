import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { READERS } from '../../schema/make/option-text.ts';
import * as value from './values.ts';

const { pieces, side, board, crop } = READERS;

test.each([
  [side, ['3', '3x3', '3 X 3', '3×3', ' 03 ', '３', '3px'], 3],
  [pieces, ['1000', '1,000', '1.000', '1 000', '1000 pieces'], 1000],
  [board, ['11x7', '11 by 7', '11*7', '11,7'], { columns: 11, rows: 7 }],
  [crop, ['centre', 'Center'], 'centre'],
  [crop, ['0,10,500,300'], { left: 0, top: 10, width: 500, height: 300 }],
  [crop, ['0,10,500', '0,10,500,500', '0, 10, 500', '0 10 500'], { left: 0, top: 10, side: 500 }],
  [value.oneOf(['text', 'json']), ['JSON'], 'json'],
  [value.path, ['~/gifts'], `${homedir()}/gifts`],
])('%#: every spelling reads alike', (read, spellings, wanted) => {
  for (const text of spellings) expect(read(text), text).toEqual(wanted);
});

test.each([
  [side, ['3x4'], /square/],
  [pieces, ['', '-3', '2.5', '1,00', 'many', '1e3', '12abc'], /whole number/],
  [board, ['11'], /11x7/],
  [crop, ['left', '1,2', '0,0,0', '0,0,5,0', '-1,0,5'], /centre, attention, contain/],
  [value.port, ['65536'], /65535/],
  [value.oneOf(['text', 'json']), ['xml', 'constructor'], /text, json/],
])('%#: a wrong value is told the right form', (read, spellings, message) => {
  for (const text of spellings) expect(() => read(text), text).toThrow(message);
});
