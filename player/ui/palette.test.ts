import { oklch, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paletteOf } from './palette.ts';

const GROUNDS = ['page', 'surface', 'sunken', 'accent-soft'];
const PAIRS = [
  ...['ink', 'muted', 'accent', 'good', 'bad'].flatMap((text) =>
    GROUNDS.map((ground) => [text, ground, 4.5]),
  ),
  ...GROUNDS.map((ground) => ['field-line', ground, 3]),
  ['on-accent', 'accent', 4.5],
  ['surface', 'good', 4.5],
  ['on-stage', 'stage', 4.5],
  ['on-stage', 'stage-deep', 4.5],
  ['on-splash', 'splash', 4.5],
];

const colours = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);
const EXTREMES = ['#000000', '#ffffff', '#777777', '#ffff00', '#0000ff', '#00ff00', '#ff0000', '#00ffff'];

test.each(['light', 'dark'])('every text can be read in %s, whatever the colour', (scheme) => {
  fc.assert(
    fc.property(colours, (colour) => {
      const palette = paletteOf(colour, scheme);
      const weak = PAIRS.filter(
        ([one, other, least]) => !(wcagContrast(palette[one], palette[other]) >= least),
      );
      expect(weak).toEqual([]);
    }),
    { seed: 1, numRuns: 300, examples: EXTREMES.map((colour) => [colour]) },
  );
});

test('a colour that can be read is kept exactly, and any other keeps its hue', () => {
  expect(paletteOf('#b00020', 'light').accent).toBe('#b00020');
  const { accent } = paletteOf('#b00020', 'dark');
  expect(accent).not.toBe('#b00020');
  expect(Math.abs(oklch(accent).h - oklch('#b00020').h)).toBeLessThan(3);
});
