import sharp from 'sharp';
import type { Pixels } from '../../../schema/images/pixels.ts';
import { flatten } from '../../../schema/kinds/jigsaw/curve.ts';
import { type Cut, cutOf, outlineOf, type SideShape } from '../../../schema/kinds/jigsaw/cut.ts';
import { cellOf, gridOver, piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { WorkOptions } from '../../system/calls.ts';
import { inPixels, linesSvg } from './lines.ts';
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
