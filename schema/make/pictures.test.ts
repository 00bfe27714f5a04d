import { describe, expect, test } from 'vitest';
import { paint, RED } from '../../tools/picture/testing/pictures.ts';
import { runMaker } from '../../tools/testing/makers.ts';
import { bytesSource } from '../source.ts';

describe.each([
  ['slider', { grid: 2 }],
  ['slider', { grid: 2, crop: 'contain' }],
  ['jigsaw', { pieces: 6 }],
])('a %s with %j', (kind, options) => {
  const warningsOf = async (bytes) => (await runMaker(kind, bytesSource(await bytes, 'a'), options)).warnings;

  test('warns of one flat colour, and of nothing that follows from it', async () => {
    expect(
      await warningsOf(
        paint(600, 400, () => RED)
          .jpeg()
          .toBuffer(),
      ),
    ).toEqual([expect.stringMatching(/^a: .*one flat colour/)]);
  });

  test('takes a small mark for a picture', async () => {
    const marked = paint(600, 400, (x, y) => (Math.hypot(x - 300, y - 200) < 4 ? [0, 0, 0] : RED));
    expect((await warningsOf(marked.png().toBuffer())).join()).not.toMatch(/flat/);
  });

  test("passes on the picture's own warnings", async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4"><image href="cat.png"/></svg>';
    expect(await warningsOf(Buffer.from(svg))).toContainEqual(expect.stringMatching(/^a: .*cat\.png/));
  });
});
