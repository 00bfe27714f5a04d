import { parse } from 'node:path';
import type { Order } from '../../../schema/api/uploads.ts';
import { UsageError } from '../../../schema/errors.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { puzzleName } from '../../library/puzzle-name.ts';
import type { Crop, Dedication, KindOptions, Maker } from '../../makers/maker.ts';
import type { Picture } from '../../picture/picture.ts';

type Canvas = Pick<Picture, 'width' | 'height' | 'isDrawing'>;

/** Stands in where there is no square to place, or none yet. */
const ANY_PICTURE: Canvas = { width: 1, height: 1, isDrawing: false };

export function labelOf({ file }: Pick<Order, 'file'>): string {
  return file ?? 'The upload';
}

/** The name that a puzzle gets under `play`, unless it is taken. */
export function wantedName({ name, title, file }: Order, maker: Maker): string {
  const fallback = file === undefined ? maker.nameWithoutSource : parse(file).name;
  return puzzleName(name ?? (title?.trim() || fallback) ?? '');
}

/** An order as options for its maker. `picture` is what a square crop's shares refer to. */
export function optionsOf(order: Order, picture: Canvas = ANY_PICTURE): Dedication & KindOptions {
  const { title, author, credit, message, grid, extended, pieces, seed, columns, rows } = order;
  const board = columns === undefined || rows === undefined ? undefined : { columns, rows };
  return {
    title,
    author,
    credit,
    message,
    grid,
    extended,
    pieces,
    seed,
    board,
    crop: cropOf(order, picture),
  };
}

/** Throws a UsageError for whatever can be refused before the upload is read. */
export function checkOrder(order: Order, maker: Maker): void {
  if (order.crop !== undefined && order.side !== undefined)
    throw new UsageError('Give either "crop" or a square, not both.');
  const options = optionsOf(order);
  const { title, author, credit, message, ...kindOptions } = options;
  const misfit = Object.entries(kindOptions).find(
    ([key, value]) => value !== undefined && !maker.options.includes(key as keyof KindOptions),
  );
  if (misfit) throw new UsageError(`${factsOf(order.kind).label} has no "${misfit[0]}". Leave it out.`);
  maker.checkOptions(options);
}

function cropOf({ crop, left = 0, top = 0, side }: Order, picture: Canvas): Crop | undefined {
  if (side === undefined) return crop;
  // A drawing may be only a few units across, so it is cropped in finer steps. A power of two keeps sums exact.
  const step = picture.isDrawing ? 2 ** -10 : 1;
  const [width, height] = [Math.floor(picture.width / step), Math.floor(picture.height / step)];
  const length = Math.max(1, Math.round(side * Math.min(width, height)));
  return {
    left: step * Math.min(Math.round(left * width), width - length),
    top: step * Math.min(Math.round(top * height), height - length),
    side: step * length,
  };
}
