// HEIC and AVIF share one container, which may hold many pictures: tiles, thumbnails, depth and gain maps, a burst.
import { Cursor, expectSound, textAt } from './cursor.ts';

/** Colours by their numbers in ITU-T H.273. */
export interface ColourCodes {
  primaries: number;
  transfer: number;
}

export interface PrimaryPicture {
  /** Such as "hvc1" or "av01". */
  codec: string;
  colours: ColourCodes | undefined;
  /** Its ICC profile. */
  profile: Uint8Array | undefined;
}

interface Box {
  type: string;
  content: Cursor;
}

/** Pictures that are put together from others. */
const DERIVED = ['grid', 'iden', 'iovl', 'tmap'];
const GAP_BYTES = 64;

/**
 * Describes the picture that a viewer shows, or gives undefined for a sequence that has no still picture.
 * Throws a FileDamage if any of its data is missing, since decoders paint a missing tile green and go on.
 */
export function readPrimaryPicture(bytes: Uint8Array): PrimaryPicture | undefined {
  const meta = findMeta(bytes);
  const [primary, info] = [meta?.get('pitm'), meta?.get('iinf')];
  if (!meta || !primary || !info) return undefined;
  const types = readItemTypes(info);
  const inputs = readInputs(meta.get('iref'));
  const properties = readProperties(meta.get('iprp'));
  const locations = readLocations(meta.get('iloc'));

  // A set also visits what is added to it on the way.
  const items = new Set([primary.bigEndian(versionOf(primary) === 0 ? 2 : 4)]);
  for (const item of items) for (const input of inputs.get(item) ?? []) items.add(input);
  const propertiesOf = (item: number, type: string): Uint8Array[] =>
    (properties.get(item) ?? []).filter((box) => box.type === type).map((box) => box.content.bytes);

  for (const item of items) {
    const extents = (locations.get(item) ?? []).map(({ start, length }) => {
      const file = new Cursor(bytes);
      file.skip(start);
      return file.take(length || bytes.length - start);
    });
    expectSound(!extents.some((data) => hasGap(data, types.get(item))));
  }
  const codec = [...items].map((item) => types.get(item)).find((type) => !DERIVED.includes(type ?? ''));
  expectSound(codec);
  const colourBoxes = [...items].flatMap((item) => propertiesOf(item, 'colr'));
  return {
    codec,
    colours: colourBoxes.map(readColourCodes).find((codes) => codes !== undefined),
    profile: colourBoxes.find((colr) => ['prof', 'rICC'].includes(textAt(colr, 0, 4)))?.subarray(4),
  };
}

function findMeta(bytes: Uint8Array): Map<string, Cursor> | undefined {
  let hasOtherPictures = false;
  for (const { type, content } of boxesIn(new Cursor(bytes))) {
    hasOtherPictures ||= type === 'moov' || type === 'mini';
    if (type !== 'meta') continue;
    versionOf(content);
    return new Map([...boxesIn(content)].map((box) => [box.type, box.content]));
  }
  expectSound(hasOtherPictures);
  return undefined;
}

function* boxesIn(cursor: Cursor | undefined): Generator<Box> {
  while (cursor && cursor.at + 8 <= cursor.bytes.length) {
    const start = cursor.at;
    const stated = cursor.bigEndian(4);
    const type = cursor.text(4);
    const end = start + (stated === 1 ? cursor.bigEndian(8) : stated || cursor.bytes.length - start);
    expectSound(end >= cursor.at);
    yield { type, content: new Cursor(cursor.take(end - cursor.at)) };
  }
}

/** Reads past a box's version and flags. */
function versionOf(box: Cursor): number {
  return box.bigEndian(4) >>> 24;
}

function repeat<T>(count: number, readOne: () => T): T[] {
  const values: T[] = [];
  while (values.length < count) values.push(readOne());
  return values;
}

function readItemTypes(iinf: Cursor): Map<number, string> {
  iinf.skip(versionOf(iinf) === 0 ? 2 : 4);
  return new Map(
    [...boxesIn(iinf)].map(({ content }) => {
      const item = content.bigEndian(versionOf(content) < 3 ? 2 : 4);
      content.skip(2);
      return [item, textAt(content.bytes, content.at, 4)];
    }),
  );
}

/** The items that each derived picture is made of. */
function readInputs(iref: Cursor | undefined): Map<number, number[]> {
  const idBytes = iref && versionOf(iref) > 0 ? 4 : 2;
  return new Map(
    [...boxesIn(iref)]
      .filter(({ type }) => type === 'dimg')
      .map(({ content }) => [
        content.bigEndian(idBytes),
        repeat(content.bigEndian(2), () => content.bigEndian(idBytes)),
      ]),
  );
}

function readProperties(iprp: Cursor | undefined): Map<number, Box[]> {
  const boxes = [...boxesIn(iprp)];
  const all = [...boxesIn(boxes.find(({ type }) => type === 'ipco')?.content)];
  const entries = boxes
    .filter(({ type }) => type === 'ipma')
    .flatMap(({ content }) => {
      const idBytes = content.byte() === 0 ? 2 : 4;
      const [indexBytes, mask] = content.bigEndian(3) & 1 ? [2, 0x7fff] : [1, 0x7f];
      return repeat(content.bigEndian(4), (): [number, Box[]] => [
        content.bigEndian(idBytes),
        repeat(content.byte(), () => all[(content.bigEndian(indexBytes) & mask) - 1] ?? []).flat(),
      ]);
    });
  return new Map(entries);
}

/** Where in the file each item's data lies. Items that are kept inside "meta" are left out. */
function readLocations(iloc: Cursor | undefined): Map<number, { start: number; length: number }[]> {
  expectSound(iloc);
  const version = versionOf(iloc);
  const sizes = iloc.bigEndian(2);
  const [offsetBytes, lengthBytes, baseBytes] = [sizes >> 12, (sizes >> 8) & 15, (sizes >> 4) & 15];
  const [idBytes, indexBytes] = [version < 2 ? 2 : 4, version > 0 ? sizes & 15 : 0];
  return new Map(
    repeat(iloc.bigEndian(idBytes), () => {
      const item = iloc.bigEndian(idBytes);
      const isInFile = version === 0 || (iloc.bigEndian(2) & 15) === 0;
      iloc.skip(2);
      const [base, count] = [iloc.bigEndian(baseBytes), iloc.bigEndian(2)];
      expectSound(count <= 1 || lengthBytes > 0);
      const extents = repeat(count, () => {
        iloc.skip(indexBytes);
        return { start: base + iloc.bigEndian(offsetBytes), length: iloc.bigEndian(lengthBytes) };
      });
      return [item, isInFile ? extents : []];
    }),
  );
}

/**
 * A download that stopped may leave a file of the full length, with zeros for what is missing.
 * HEVC has no long run of zeros anywhere, and AV1 has none at its end.
 */
function hasGap(data: Uint8Array, codec: string | undefined): boolean {
  if (codec === 'av01') return data.subarray(-GAP_BYTES).every((byte) => byte === 0);
  let zeros = 0;
  return (
    codec === 'hvc1' &&
    data.some((byte) => {
      zeros = byte === 0 ? zeros + 1 : 0;
      return zeros === GAP_BYTES;
    })
  );
}

function readColourCodes(colr: Uint8Array): ColourCodes | undefined {
  const cursor = new Cursor(colr);
  if (cursor.text(4) === 'nclx') return { primaries: cursor.bigEndian(2), transfer: cursor.bigEndian(2) };
  // The ICC profile of an HDR picture holds the same numbers in a tag.
  const [, primaries, transfer] = textAt(colr, 0, 32_768).match(/cicp\0{4}(.)(.)/s) ?? [];
  return primaries && transfer
    ? { primaries: primaries.charCodeAt(0), transfer: transfer.charCodeAt(0) }
    : undefined;
}
