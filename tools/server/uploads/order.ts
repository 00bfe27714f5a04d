import { parse } from 'node:path';
import type { Order } from '../../../schema/api/uploads.ts';
import { factsOf } from '../../../schema/kinds.ts';
import { UsageError } from '../../errors.ts';
import { puzzleName } from '../../library/puzzle-name.ts';
import type { Crop, Dedication, KindOptions, Maker } from '../../makers/maker.ts';
import type { Size } from '../../picture/pixels.ts';

export function labelOf({ file }: Pick<Order, 'file'>): string {
  return file ?? 'The upload';
}

/** The name that a puzzle gets under `play`, unless it is taken. */
export function wantedName({ name, title, file }: Order, maker: Maker): string {
  const fallback = file === undefined ? maker.nameWithoutSource : parse(file).name;
  return puzzleName(name ?? (title?.trim() || fallback) ?? '');
}

/** An order as options for its maker. `picture` is the upright size that a square crop's shares refer to. */
export function optionsOf(order: Order, picture: Size): Dedication & KindOptions {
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
  const options = optionsOf(order, { width: 1, height: 1 });
  const { title, author, credit, message, ...kindOptions } = options;
  const misfit = Object.entries(kindOptions).find(
    ([key, value]) => value !== undefined && !maker.options.includes(key as keyof KindOptions),
  );
  if (misfit) throw new UsageError(`${factsOf(order.kind).label} has no "${misfit[0]}". Leave it out.`);
  maker.checkOptions(options);
}

function cropOf({ crop, left = 0, top = 0, side }: Order, { width, height }: Size): Crop | undefined {
  if (side === undefined) return crop;
  const pixels = Math.max(1, Math.round(side * Math.min(width, height)));
  return {
    left: Math.min(Math.round(left * width), width - pixels),
    top: Math.min(Math.round(top * height), height - pixels),
    side: pixels,
  };
}
