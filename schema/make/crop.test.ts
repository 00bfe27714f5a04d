import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pictures } from '../../tools/picture/pictures.ts';
import { toPixels } from '../../tools/picture/pixels.ts';
import {
  BLUE,
  colourAt,
  expectColour,
  GREEN,
  gradient,
  paint,
  RED,
  save,
  WHITE,
} from '../../tools/picture/testing/pictures.ts';
import { tempFolder } from '../../tools/testing/folders.ts';
import { runMaker } from '../../tools/testing/makers.ts';
import { cropFromShares, renderSquare as renderWith } from './crop.ts';

const renderSquare = (...args) => renderWith(...args, pictures);
const open = async (bytes) => pictures.open(await save(tempFolder(), 'a', bytes));
const stripes = () =>
  paint(300, 100, (x) => [RED, GREEN, BLUE][Math.floor(x / 100)])
    .png()
    .toBuffer();

test('centre keeps the middle', async () => {
  const square = await renderSquare(await open(stripes()), 'centre', 50);
  for (const across of [0.1, 0.9]) expectColour(colourAt(square, across, 0.5), GREEN);
});

test('contain keeps everything and pads with white', async () => {
  const square = await renderSquare(await open(stripes()), 'contain', 60);
  expectColour(colourAt(square, 0.05, 0.5), RED);
  expectColour(colourAt(square, 0.95, 0.5), BLUE);
  expectColour(colourAt(square, 0.5, 0.1), WHITE);
});

test('attention finds a subject at the edge, also of a photo stored on its side', async () => {
  const scene = paint(600, 200, (x, y) => (Math.hypot(x - 500, y - 100) < 60 ? RED : [128, 128, 128]));
  const stored = scene.rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expectColour(colourAt(await renderSquare(await open(stored), 'attention', 100), 0.5, 0.5), RED, 12);
});

test('any square of the upright picture is the part that comes out', async () => {
  const picture = await open(
    gradient().rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 95 }).toBuffer(),
  );
  const squares = fc
    .integer({ min: 1, max: 480 })
    .chain((side) =>
      fc.record({ side: fc.constant(side), left: fc.nat(480 - side), top: fc.nat(480 - side) }),
    );
  await fc.assert(
    fc.asyncProperty(squares, async ({ left, top, side }) => {
      const square = await renderSquare(picture, { left, top, side }, 100);
      expect([square.width, square.height]).toEqual([100, 100]);
      const wanted = [left + side / 4, top + (side * 3) / 4, 0].map((place) => (place * 255) / 480);
      expectColour(colourAt(square, 0.25, 0.75), wanted);
    }),
    { numRuns: 40 },
  );
});

test.each([100, 2])('a square of %i units of a large drawing is drawn', async (side) => {
  const shapes = `<path d="M0 0h900v600H0z" fill="rgb(${RED})"/><path d="M400 0h500v600H400z" fill="rgb(${BLUE})"/>`;
  const picture = await open(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 600">${shapes}</svg>`);
  const square = await renderSquare(picture, { left: 400 - side / 2, top: 50, side }, 440);
  expectColour(colourAt(square, 0.3, 0.5), RED);
  expectColour(colourAt(square, 0.7, 0.5), BLUE);
});

test('a small drawing keeps its proportions', async () => {
  const disc = `<circle cx="1.2" cy=".7" r=".7" fill="rgb(${RED})"/>`;
  const picture = await open(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2.4 1.4">${disc}</svg>`);
  const square = await renderSquare(picture, 'centre', 440);
  expectColour(colourAt(square, 0.02, 0.5), RED);
  expectColour(colourAt(square, 0.02, 0.3), WHITE);
});

test('a square that reaches outside is refused with the size of the picture', async () => {
  const picture = await open(stripes());
  await expect(async () => renderSquare(picture, { left: 201, top: 0, side: 100 }, 50)).rejects.toThrow(
    /outside.*300×100/,
  );
});

test.each(['centre', 'attention', 'contain'])('%s copes with a single line of pixels', async (crop) => {
  const square = await renderSquare(
    await open(
      paint(30_000, 1, () => RED)
        .png()
        .toBuffer(),
    ),
    crop,
    440,
  );
  expect([square.width, square.height]).toEqual([440, 440]);
});

test('any shares give a square inside the picture, of the size asked for', () => {
  const share = (min) => fc.double({ min, max: 1, noNaN: true });
  const sized = (length, isDrawing) =>
    fc.record({ width: length, height: length, isDrawing: fc.constant(isDrawing) });
  const photo = sized(fc.integer({ min: 1, max: 20_000 }), false);
  const drawing = sized(fc.double({ min: 0.5, max: 100, noNaN: true }), true);
  const shares = fc.record({ left: share(0), top: share(0), side: share(0.05) });
  fc.assert(
    fc.property(fc.oneof(photo, drawing), shares, (picture, asked) => {
      const { left, top, side } = cropFromShares(asked, picture);
      const margins = [left, top, picture.width - (left + side), picture.height - (top + side)];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      const error = Math.abs(side - asked.side * Math.min(picture.width, picture.height));
      expect(error).toBeLessThanOrEqual(picture.isDrawing ? 0.002 : 1);
      if (!picture.isDrawing) expect([left, top, side].every(Number.isInteger)).toBe(true);
    }),
  );
});

test.each([
  [undefined, [300, 100], [RED, BLUE]],
  ['contain', [300, 100], [RED, BLUE]],
  ['centre', [100, 100], [GREEN, GREEN]],
  ['200,0,80', [80, 80], [BLUE, BLUE]],
  ['100,20,200,50', [200, 50], [GREEN, BLUE]],
])('a jigsaw with the crop %s', async (crop, size, ends) => {
  const { puzzle, files } = await runMaker('jigsaw', await save(tempFolder(), 'a', stripes()), {
    crop,
    pieces: 16,
  });
  const pixels = await toPixels(sharp(files.get(puzzle.image)));
  expect([pixels.width, pixels.height]).toEqual(size);
  expect(puzzle.columns / puzzle.rows / (size[0] / size[1])).toBeCloseTo(1, 0);
  expectColour(colourAt(pixels, 0.15, 0.5), ends[0]);
  expectColour(colourAt(pixels, 0.85, 0.5), ends[1]);
});

test('a rectangle must be inside the picture, and is not for a sliding puzzle', async () => {
  const source = await save(tempFolder(), 'a', stripes());
  await expect(runMaker('jigsaw', source, { crop: '0,60,200,50' })).rejects.toThrow(
    /rectangle 0,60,200,50 reaches outside/,
  );
  await expect(runMaker('slider', source, { crop: '0,0,200,50' })).rejects.toThrow(/is square/);
});
