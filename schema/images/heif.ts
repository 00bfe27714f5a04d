// HEIC and AVIF share one container, which may hold many pictures: tiles, thumbnails, depth and gain maps, a burst.
import { Cursor, expectSound, FileDamage, textAt } from './cursor.ts';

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
  /** The whole box, and what follows its header. */
  whole: Uint8Array;
  content: Cursor;
}

/** Where an item's data lies: in the file, or else in the box "idat". */
interface Location {
  isInFile: boolean;
  extents: { start: number; length: number }[];
}

/** Pictures that are put together from others. */
const DERIVED = ['grid', 'iden', 'iovl', 'tmap'];
const GAP_BYTES = 64;

const METADATA_ITEMS = ['Exif', 'mime', 'uri '];
const FILE_BOXES = ['ftyp', 'meta', 'moov', 'mdat'];
const METADATA_BOXES = ['udta', 'udes', 'uuid', 'xml ', 'bxml'];
/** Those in which metadata may lie. */
const PARENT_BOXES = ['meta', 'moov', 'trak', 'iprp', 'ipco'];
/** Readers pass over a box of this type, and over an item of a type that they do not know. */
const FREE = Array.from('free', (letter) => letter.charCodeAt(0));

/**
 * Describes the picture that a viewer shows, or gives undefined for a sequence that has no still picture.
 * Throws a FileDamage if any of its data is missing, since decoders paint a missing tile green and go on.
 */
export function readPrimaryPicture(bytes: Uint8Array): PrimaryPicture | undefined {
  const meta = findMeta(bytes);
  const [primary, info] = [meta?.get('pitm'), meta?.get('iinf')];
  if (!meta || !primary || !info) return undefined;
  const types = new Map([...readItems(info)].map(([item, description]) => [item, textAt(description, 0, 4)]));
  const inputs = readInputs(meta.get('iref'));
  const properties = readProperties(meta.get('iprp'));
  const locations = readLocations(meta.get('iloc'));

  // A set also visits what is added to it on the way.
  const items = new Set([primary.bigEndian(versionOf(primary) === 0 ? 2 : 4)]);
  for (const item of items) for (const input of inputs.get(item) ?? []) items.add(input);
  const propertiesOf = (item: number, type: string): Uint8Array[] =>
    (properties.get(item) ?? []).filter((box) => box.type === type).map((box) => box.content.bytes);

  for (const item of items) {
    const location = locations.get(item);
    const extents = location?.isInFile ? dataAt(location, bytes) : [];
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

/** A copy in which all metadata is zeros. Nothing moves, so every offset still holds. */
export function blankMetadata(original: Uint8Array): Uint8Array {
  const file = Uint8Array.from(original);
  let end = 0;
  try {
    for (const { whole } of boxesIn(new Cursor(file))) end += whole.length;
  } catch (error) {
    // Some cameras add a trailer, which is no box.
    if (!(error instanceof FileDamage)) throw error;
  }
  const boxes = [...boxesIn(new Cursor(file.subarray(0, end)))];
  const parents: Box[] = [];
  const visit = (box: Box, isMetadata: boolean): void => {
    if (isMetadata) {
      box.content.bytes.fill(0);
      box.whole.set(FREE, 4);
    } else if (PARENT_BOXES.includes(box.type)) parents.push(box);
  };
  for (const box of boxes) visit(box, !FILE_BOXES.includes(box.type));
  for (const { type, content } of parents) {
    if (type === 'meta') versionOf(content);
    const children = [...boxesIn(content)];
    if (type === 'meta') blankItems(new Map(children.map((box) => [box.type, box.content])), file);
    for (const box of children) visit(box, METADATA_BOXES.includes(box.type));
  }
  return file.subarray(0, end);
}

function blankItems(meta: Map<string, Cursor>, file: Uint8Array): void {
  const info = meta.get('iinf');
  if (!info) return;
  const locations = readLocations(meta.get('iloc'));
  for (const [item, description] of readItems(info)) {
    if (!METADATA_ITEMS.includes(textAt(description, 0, 4))) continue;
    description.fill(0).set(FREE);
    const location = locations.get(item);
    const holder = location?.isInFile ? file : meta.get('idat')?.bytes;
    if (location && holder) for (const data of dataAt(location, holder)) data.fill(0);
  }
}

function dataAt({ extents }: Location, holder: Uint8Array): Uint8Array[] {
  return extents.map(({ start, length }) => {
    const cursor = new Cursor(holder);
    cursor.skip(start);
    return cursor.take(length || holder.length - start);
  });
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
    yield {
      type,
      whole: cursor.bytes.subarray(start, end),
      content: new Cursor(cursor.take(end - cursor.at)),
    };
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

/** Each item's description, which starts with its type. */
function readItems(iinf: Cursor): Map<number, Uint8Array> {
  iinf.skip(versionOf(iinf) === 0 ? 2 : 4);
  return new Map(
    [...boxesIn(iinf)].map(({ content }) => {
      const item = content.bigEndian(versionOf(content) < 3 ? 2 : 4);
      content.skip(2);
      return [item, content.bytes.subarray(content.at)];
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

function readLocations(iloc: Cursor | undefined): Map<number, Location> {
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
      return [item, { isInFile, extents }];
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
