import sharp from 'sharp';
import type { Pixels } from '../../../schema/images/pixels.ts';
import { type Curve, flatten } from '../../../schema/kinds/jigsaw/curve.ts';
import { type Cut, cutOf, outlineOf, type SideShape } from '../../../schema/kinds/jigsaw/cut.ts';
import type { Point, Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { cellOf, gridOver, piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { linesOf } from '../../../schema/kinds/jigsaw/lines.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { WorkOptions } from '../../system/calls.ts';
import { type Mask, maskOf } from './mask.ts';

export const MAP_FILE = 'pieces.json';
export const LINES_FILE = 'lines.svg';
export const PIECES_FOLDER = 'pieces';

/** Enough to keep the encoder's threads busy while the next mask is drawn. */
const PIECES_AT_ONCE = 8;

/** docs/reference/jigsaw.md describes this format. */
export interface PieceMap
  extends Pick<JigsawPuzzle, 'name' | 'credit' | 'rows' | 'columns' | 'cut' | 'seed'> {
  version: 1 | 2;
  width: number;
  height: number;
  pieces: MappedPiece[];
}

/** Clockwise. Version 1, for the classic cut, names the four sides. */
type BySide<Value> = Value[] | Record<'top' | 'right' | 'bottom' | 'left', Value>;

interface MappedPiece {
  id: number;
  file: string;
  row: number;
  column: number;
  x: number;
  y: number;
  width: number;
  height: number;
  sides: BySide<SideShape>;
  neighbours: BySide<number | null>;
}

/** Every file of a cut jigsaw, by its path in the output folder. */
export async function cutPieces(
  puzzle: JigsawPuzzle,
  picture: Pixels,
  { signal, onProgress }: WorkOptions,
): Promise<Map<string, Buffer | string>> {
  const { name, credit, rows, columns, seed } = puzzle;
  const { width, height } = picture;
  const cut = cutOf(gridOver(picture, puzzle, seed));
  // The straight steps stay within about a tenth of a pixel of the curve.
  const steps = Math.ceil(2 + 1.2 * Math.sqrt(Math.min(width / columns, height / rows)));
  const map: PieceMap = {
    version: puzzle.cut ? 2 : 1,
    name,
    credit,
    width,
    height,
    rows,
    columns,
    cut: puzzle.cut,
    seed,
    pieces: [],
  };
  const files = new Map<string, Buffer | string>();

  const waiting = piecesOf(puzzle).values();
  async function work(): Promise<void> {
    for (const piece of waiting) {
      const mask = maskOf(flatten(inPixels(cut, outlineOf(cut, piece), picture), steps), picture);
      const mapped = mapPiece(cut, piece, mask);
      map.pieces[piece] = mapped;
      files.set(mapped.file, await encode(picture, mask));
      signal?.throwIfAborted();
      onProgress?.({ done: files.size, total: rows * columns });
    }
  }
  await Promise.all(Array.from({ length: PIECES_AT_ONCE }, work));
  return files.set(LINES_FILE, linesSvg(cut, picture)).set(MAP_FILE, `${JSON.stringify(map, null, 2)}\n`);
}

function mapPiece(cut: Cut, id: number, { left, top, width, height }: Mask): MappedPiece {
  const { grid } = cut;
  const { row, column } = cellOf(grid, id);
  const padded = (index: number, count: number): string =>
    String(index).padStart(String(count - 1).length, '0');
  function bySide<Value>(values: Value[]): BySide<Value> {
    const [top, right, bottom, left] = values as [Value, Value, Value, Value];
    return grid.cut ? values : { top, right, bottom, left };
  }
  return {
    id,
    file: `${PIECES_FOLDER}/r${padded(row, grid.rows)}-c${padded(column, grid.columns)}.png`,
    row,
    column,
    x: left,
    y: top,
    width,
    height,
    sides: bySide(cut.sidesOf(id).map(({ shape }) => shape)),
    neighbours: bySide(cut.sidesOf(id).map(({ neighbour }) => neighbour ?? null)),
  };
}

function encode(picture: Pixels, { left, top, width, height, alpha }: Mask): Promise<Buffer> {
  const rgba = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      const opacity = alpha[at] as number;
      if (opacity === 0) continue;
      const from = 3 * ((top + y) * picture.width + left + x);
      for (let part = 0; part < 3; part++) rgba[4 * at + part] = picture.data[from + part] as number;
      rgba[4 * at + 3] = opacity;
    }
  }
  return sharp(rgba, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel: 3, adaptiveFiltering: true })
    .toBuffer();
}

/** A curve of the cut in the pixels of the picture. */
export function inPixels({ size }: Cut, curve: Curve, picture: Size): Point[] {
  const { width, height } = size;
  return curve.map(({ x, y }) => ({ x: (x * picture.width) / width, y: (y * picture.height) / height }));
}

/** Each line once and unbroken, to and fro, with the border last: the order in which a laser cutter should go. */
function linesSvg(cut: Cut, picture: Size): string {
  const { width, height } = picture;
  // The border is written as a plain rectangle.
  const lines = linesOf(cut)
    .slice(0, -1)
    .map((line) => {
      const [start, ...rest] = inPixels(cut, line, picture).map(
        ({ x, y }) => `${Number(x.toFixed(2))},${Number(y.toFixed(2))}`,
      );
      return `M${start} C${rest.join(' ')}`;
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" stroke="#000" stroke-width="1">`,
    ...[...lines, `M0,0 H${width} V${height} H0 Z`].map((path) => `  <path d="${path}"/>`),
    '</svg>\n',
  ].join('\n');
}
