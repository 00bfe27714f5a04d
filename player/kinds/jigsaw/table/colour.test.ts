import { expect, test } from 'vitest';
import { nameColour } from './colour.ts';

test.each([
  [10, 10, 20, 'black'],
  [250, 245, 240, 'white'],
  [120, 125, 130, 'grey'],
  [220, 30, 40, 'red'],
  [250, 150, 30, 'orange'],
  [130, 85, 45, 'brown'],
  [20, 80, 30, 'dark green'],
  [160, 200, 250, 'light blue'],
])('%i, %i, %i is %s', (red, green, blue, name) => {
  expect(nameColour(red, green, blue)).toBe(name);
});
