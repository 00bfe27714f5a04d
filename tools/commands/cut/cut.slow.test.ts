import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { grain } from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';

/** A library with `puzzles/noise.puz`, and a way to run commands in it. */
async function library(...options) {
  const cwd = tempFolder();
  await grain(613, 401).toFile(join(cwd, 'noise.png'));
  const run = (...args) => runCli(args, { cwd });
  expect((await run('make', 'noise.png', ...options)).code).toBe(0);
  const cut = (out = 'out') => run('cut', 'puzzles/noise.puz', '--out', out);
  const readMap = () => JSON.parse(readFileSync(join(cwd, 'out/pieces.json'), 'utf8'));
  return { cwd, run, cut, readMap };
}

const jigsaw = (pieces) => ['--kind', 'jigsaw', '--pieces', String(pieces)];

test.each(['classic', 'hexagons', 'irregular'])(
  'compositing the PNGs of the %s cut gives back the picture',
  async (name) => {
    const { cwd, cut, readMap } = await library(...jigsaw('6x4'), '--cut', name);
    expect(await cut()).toMatchObject({ code: 0, stdout: expect.stringContaining('Cut 24 pieces') });
    const { width, height, pieces } = readMap();
    const composed = await sharp({ create: { width, height, channels: 3, background: '#f0f' } })
      .composite(pieces.map(({ file, x, y }) => ({ input: join(cwd, 'out', file), left: x, top: y })))
      .removeAlpha()
      .raw()
      .toBuffer();
    const picture = await sharp(join(cwd, 'Images/noise/picture.jpg')).raw().toBuffer();
    expect(composed.length).toBe(picture.length);
    // The compositor itself rounds.
    expect(composed.every((value, index) => Math.abs(value - picture[index]) <= 1)).toBe(true);

    const alpha = await sharp(join(cwd, 'out', pieces[8].file))
      .extractChannel('alpha')
      .raw()
      .toBuffer();
    expect(alpha.length).toBe(pieces[8].width * pieces[8].height);
    expect(new Set(alpha).size).toBeGreaterThan(100);
  },
);

test('the map gives each piece its place, sides and neighbours', async () => {
  const { cwd, cut, readMap } = await library(...jigsaw(6), '--seed', '1', '--credit', 'Photo by Ann');
  await cut();
  const { pieces, ...header } = readMap();
  expect(header).toEqual({
    ...{ version: 1, name: 'noise', credit: 'Photo by Ann' },
    ...{ width: 613, height: 401, rows: 2, columns: 3, seed: 1 },
  });
  expect(pieces[3]).toMatchObject({
    ...{ id: 3, file: 'pieces/r1-c0.png', row: 1, column: 0, x: 0 },
    sides: { bottom: 'flat', left: 'flat' },
    neighbours: { top: 0, right: 4, bottom: null, left: null },
  });
  expect([pieces[3].sides.top, pieces[0].sides.bottom].sort()).toEqual(['socket', 'tab']);
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['lines.svg', 'pieces', 'pieces.json']);
});

test('another cut has a map of version 2 that lists the sides, and an edit brings the classic one back', async () => {
  const { cwd, run, cut, readMap } = await library(...jigsaw('4x3'), '--cut', 'hexagons');
  await cut();
  expect(readMap()).toMatchObject({ version: 2, cut: 'hexagons' });
  expect(readMap().pieces[5].neighbours).toEqual([1, 2, 6, 10, 9, 4]);
  expect(readMap().pieces[0].sides).toEqual(['flat', expect.any(String), expect.any(String), 'flat']);

  expect(await run('edit', 'noise', '--cut', 'classic')).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, 'puzzles/noise.puz'), 'utf8')).not.toMatch(/^(cut|version: 2)/m);
  await cut();
  expect(readMap()).toMatchObject({ version: 1, rows: 3, columns: 4 });
});

test('the SVG has each line once, along the edges of the PNGs', async () => {
  const { cwd, cut, readMap } = await library(...jigsaw(24));
  await cut();
  const svg = readFileSync(join(cwd, 'out/lines.svg'), 'utf8');
  const paths = svg.match(/d="[^"]+"/g);
  expect([paths.length, new Set(paths).size]).toEqual([3 + 5 + 1, 3 + 5 + 1]);

  const { width, pieces } = readMap();
  const ink = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
  const piece = pieces[8];
  const alpha = await sharp(join(cwd, 'out', piece.file))
    .extractChannel('alpha')
    .raw()
    .toBuffer();
  const inkOnEdge = [...alpha.entries()]
    .filter(([, value]) => value > 128 && value < 255)
    .map(([at]) => ink[(piece.y + Math.floor(at / piece.width)) * width + piece.x + (at % piece.width)]);
  expect(inkOnEdge.length).toBeGreaterThan(100);
  expect(Math.min(...inkOnEdge)).toBeGreaterThan(0);
});

test('it replaces an earlier cut whole, and keeps other files', async () => {
  const { cwd, run, cut } = await library(...jigsaw(24));
  await cut();
  writeFileSync(join(cwd, 'out/notes.txt'), 'mine');
  await run('make', 'noise.png', ...jigsaw(6), '--force');
  expect((await cut()).code).toBe(0);
  expect(readdirSync(join(cwd, 'out/pieces'))).toHaveLength(6);
  expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['lines.svg', 'notes.txt', 'pieces', 'pieces.json']);
});

test.each([
  ['lines.svg', false],
  ['pieces.json', false],
  ['pieces/mine.png', true],
])('it refuses to replace a %s of someone else', async (path, isAfterCut) => {
  const { cwd, cut } = await library(...jigsaw(6));
  if (isAfterCut) await cut();
  else mkdirSync(join(cwd, 'out'));
  writeFileSync(join(cwd, 'out', path), 'mine');
  const before = readdirSync(join(cwd, 'out'), { recursive: true });
  expect(await cut()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('was not written by puzzle-tools'),
  });
  expect(readdirSync(join(cwd, 'out'), { recursive: true })).toEqual(before);
  expect(readFileSync(join(cwd, 'out', path), 'utf8')).toBe('mine');
});

test('bad input is explained, and nothing is written', async () => {
  const { cwd, run, cut } = await library(...jigsaw(6));
  await run('make', 'noise.png', '--name', 'tiles');
  const before = readdirSync(cwd);
  const expectRefusal = async (running, cause) =>
    expect(await running).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });

  await expectRefusal(run('cut', 'puzzles/tiles.puz', '--out', 'out'), 'is not a jigsaw');
  await expectRefusal(run('cut', 'missing.puz', '--out', 'out'), 'no such file');
  await expectRefusal(run('cut', 'puzzles', '--out', 'out'), 'is a folder');
  await expectRefusal(cut('noise.png'), 'Cannot write to noise.png');
  const picture = join(cwd, 'Images/noise/picture.jpg');
  writeFileSync(picture, readFileSync(picture).subarray(0, 5000));
  await expectRefusal(cut(), 'picture.jpg');
  expect(readdirSync(cwd)).toEqual(before);
});
