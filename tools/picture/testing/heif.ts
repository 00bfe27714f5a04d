const u16 = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value & 255]));
const u32 = (...values) => Buffer.concat(values.map((value) => u16(value >>> 16, value & 0xffff)));

export function box(type, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([u32(8 + content.length), Buffer.from(type), content]);
}

const fullBox = (type, ...parts) => box(type, u32(0), ...parts);

export const nclx = (primaries, transfer) => box('colr', 'nclx', u16(primaries, transfer, 6), [0x80]);

/** Takes the picture out of a file that holds only one, untransformed, to be an item of another file. */
export function itemOf(file) {
  const find = (type) => {
    const start = file.indexOf(type) - 4;
    return file.subarray(start, start + file.readUInt32BE(start));
  };
  const isHevc = file.includes('hvcC');
  const properties = [find(isHevc ? 'hvcC' : 'av1C'), find('ispe')];
  return { type: isHevc ? 'hvc1' : 'av01', data: find('mdat').subarray(8), properties };
}

/** A picture of `width` by `height` whose tiles, two by two, are the items numbered in `inputs`. */
export function grid(width, height, inputs) {
  const data = Buffer.concat([Buffer.from([0, 0, 1, 1]), u16(width, height)]);
  return { type: 'grid', data, properties: [fullBox('ispe', u32(width, height))], inputs };
}

/** A HEIC or AVIF of these items, which are numbered from 1. */
export function heif(brand, items, primary = 1) {
  const properties = items.flatMap((item) => item.properties);
  const tiles = items.flatMap((item) => item.inputs ?? []);
  const header = (dataStart) => {
    let [offset, property] = [dataStart, 0];
    const locations = items.map(({ data }, index) => {
      offset += data.length;
      return Buffer.concat([u16(index + 1, 0, 1), u32(offset - data.length, data.length)]);
    });
    const entries = items.map(({ type }, index) =>
      box('infe', [2, 0, 0, Number(tiles.includes(index + 1))], u16(index + 1, 0), type, [0]),
    );
    const references = items.flatMap(({ inputs }, index) =>
      inputs ? [box('dimg', u16(index + 1, inputs.length, ...inputs))] : [],
    );
    const associations = items.map((item, index) =>
      Buffer.from([...u16(index + 1), item.properties.length, ...item.properties.map(() => ++property)]),
    );
    const meta = fullBox(
      'meta',
      fullBox('hdlr', u32(0), 'pict', Buffer.alloc(13)),
      fullBox('pitm', u16(primary)),
      fullBox('iloc', [0x44, 0], u16(items.length), ...locations),
      fullBox('iinf', u16(items.length), ...entries),
      ...(references.length > 0 ? [fullBox('iref', ...references)] : []),
      box('iprp', box('ipco', ...properties), fullBox('ipma', u32(items.length), ...associations)),
    );
    return Buffer.concat([box('ftyp', brand, u32(0), 'mif1', brand), meta]);
  };
  return Buffer.concat([header(header(0).length + 8), box('mdat', ...items.map(({ data }) => data))]);
}
