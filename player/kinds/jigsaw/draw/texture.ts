import { createRandom, type Random } from '../../../../schema/game/random.ts';
import { rgbOf, type TableFinish } from '../preferences.ts';

/** From -1 to 1 over the unit square, whose opposite sides match. */
type Field = (x: number, y: number) => number;

/** The side of the tile, in pixels. */
const SIDE = 384;

/** How much lighter or darker than its colour each material is, from place to place. */
const MATERIALS = {
  felt(random: Random): Field {
    const [fibres, tufts] = [noise(random, 256, 256), noise(random, 64, 64)];
    return (x, y) => 0.085 * fibres(x, y) + 0.025 * tufts(x, y);
  },
  cloth(random: Random): Field {
    const [warp, weft] = [noise(random, 192, 20), noise(random, 20, 192)];
    return (x, y) => 0.04 * (warp(x, y) + weft(x, y));
  },
  stone(random: Random): Field {
    const [grit, layers, clouds] = [noise(random, 256, 256), noise(random, 14, 48), noise(random, 5, 8)];
    return (x, y) => 0.04 * grit(x, y) + 0.02 * layers(x, y) + 0.02 * clouds(x, y);
  },
  wood(random: Random): Field {
    const [bends, bands, pores] = [noise(random, 2, 5), noise(random, 1, 36), noise(random, 10, 256)];
    return (x, y) => {
      const along = y + 1 + 0.025 * bends(x, y);
      return 0.07 * bands(x, along) + 0.06 * pores(x, along);
    };
  },
};

let latest: { finish: TableFinish; tile: HTMLCanvasElement } | undefined;

/** A square of a table top that repeats without a seam. It is computed, since a gift has no room for pictures. */
export function tileOf(finish: TableFinish): HTMLCanvasElement {
  if (latest?.finish !== finish) {
    latest = { finish, tile: Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }) };
    paintSwatch(latest.tile, finish);
  }
  return latest.tile;
}

/** Fills a canvas with the tile, or as much of it as fits. */
export function paintSwatch(canvas: HTMLCanvasElement, { colour, material }: TableFinish): void {
  const { width, height } = canvas;
  const shadeAt = MATERIALS[material](createRandom(1));
  const [red, green, blue] = rgbOf(colour);
  const image = new ImageData(width, height);
  const data = image.data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const light = 1 + shadeAt((pixel % width) / SIDE, Math.floor(pixel / width) / SIDE);
    data[4 * pixel] = red * light;
    data[4 * pixel + 1] = green * light;
    data[4 * pixel + 2] = blue * light;
  }
  canvas.getContext('2d', { alpha: false })?.putImageData(image, 0, 0);
}

/** Value noise: random heights on a grid that wraps round, blended between its points. */
function noise(random: Random, columns: number, rows: number): Field {
  const heights = new Float32Array(columns * rows).map(() => random.below(201) / 100 - 1);
  const at = (column: number, row: number): number =>
    heights[(row % rows) * columns + (column % columns)] as number;
  const blend = (from: number, to: number, share: number): number =>
    from + (to - from) * share * share * (3 - 2 * share);
  return (x, y) => {
    const column = Math.floor(x * columns);
    const row = Math.floor(y * rows);
    const across = x * columns - column;
    return blend(
      blend(at(column, row), at(column + 1, row), across),
      blend(at(column, row + 1), at(column + 1, row + 1), across),
      y * rows - row,
    );
  };
}
