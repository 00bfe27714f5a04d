import { parse } from 'node:path';
import requests from '../../../schema/api/upload-requests.schema.json' with { type: 'json' };
import type { Order } from '../../../schema/api/uploads.ts';
import { UsageError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import type { OptionsOf } from '../../../schema/make/maker.ts';
import { ALL_OPTIONS } from '../../../schema/make/option-schemas.ts';
import { readOptions } from '../../../schema/make/options.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';

/** A query is flat, so an option that is an object is given field by field. Ranges are checked by `readOrder`. */
const optionFields = [...ALL_OPTIONS].flatMap(([name, option]) =>
  Object.entries(option.properties ?? { [name]: option }).map(([key, { type = 'string' }]) => [
    key,
    { type },
  ]),
);

const { order: shared } = requests.properties;

/** The schema of an upload's query. */
export const orderSchema = {
  ...shared,
  additionalProperties: false,
  properties: { ...Object.fromEntries(optionFields), ...shared.properties, kind: { enum: KINDS } },
};

export function labelOf({ file }: Pick<Order, 'file'>): string {
  return file ?? 'The upload';
}

/** The name that a puzzle gets under `play`, unless it is taken. */
export function wantedName({ kind, name, title, file }: Order): string {
  const fallback = file === undefined ? factsOf(kind).nameWithoutSource : parse(file).name;
  return puzzleName(name ?? (title?.trim() || fallback) ?? '');
}

/**
 * An order's options for its maker, or a UsageError. A square or a rectangle is still in shares of the picture, whose size
 * is not known before the upload is read.
 */
export async function readOrder(order: Order): Promise<OptionsOf> {
  const { left, top, side, width, height } = order;
  const part = left !== undefined && {
    crop: { left, top, ...(side === undefined ? { width, height } : { side }) },
  };
  if (order.crop !== undefined && part)
    throw new UsageError('optionsClash', 'Give either "crop" or a part of the picture, not both.');
  const options = [...ALL_OPTIONS].map(([name, { properties }]) => {
    if (!properties) return [name, order[name]];
    const fields = Object.keys(properties).map((key) => [key, order[key]]);
    return [name, fields.some(([, value]) => value !== undefined) ? Object.fromEntries(fields) : undefined];
  });
  return readOptions(order.kind, { ...Object.fromEntries(options), ...part });
}
