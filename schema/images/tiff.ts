// Reads a TIFF's directories. They may lie anywhere in a large file, so only they are fetched.
import { Cursor, expectSound, FileDamage, type ReadBytes, textAt } from './cursor.ts';

const TAGS = {
  254: 'subfileType',
  258: 'bitsPerSample',
  259: 'compression',
  262: 'photometric',
  274: 'orientation',
  282: 'xResolution',
  283: 'yResolution',
  284: 'planarConfiguration',
  322: 'tileWidth',
  330: 'subDirectories',
  338: 'extraSamples',
  339: 'sampleFormat',
  33422: 'cfaPattern',
  50706: 'dngVersion',
} as const;

/** The tags of one picture that bear on reading it. */
export type TiffTags = Partial<Record<(typeof TAGS)[keyof typeof TAGS], number[]>>;

/** The bytes of one value, by the number of its type. */
const VALUE_BYTES: Record<number, number> = { 1: 1, 3: 2, 4: 4, 5: 8, 7: 1, 13: 4, 16: 8, 18: 8 };
const RATIONAL = 5;
/** No tag above has more values worth reading, and a preview is never followed by more pages than this. */
const MAX_COUNT = 8;

/** A colour filter array, and linear raw. */
const SENSOR_PHOTOMETRICS = [32803, 34892];
/** Those of Sony, Epson, Samsung, Nikon, Kodak and Pentax. */
const SENSOR_COMPRESSIONS = [32767, 32769, 32770, 32772, 34713, 65000, 65535];

export function isPreview({ subfileType: [flags = 0] = [] }: TiffTags): boolean {
  return (flags & 1) === 1;
}

/** DNG, NEF, ARW and others are TIFFs whose first picture is only a preview of the sensor's data. */
export async function isCameraRaw(read: ReadBytes): Promise<boolean> {
  const seen: TiffTags[] = [];
  try {
    for await (const tags of tiffPictures(read, { withSubDirectories: true })) seen.push(tags);
  } catch (error) {
    // Damage is for the decoder to report.
    if (!(error instanceof FileDamage)) throw error;
  }
  return seen.some(
    ({ dngVersion, cfaPattern, photometric: [photometric = 0] = [], compression: [compression = 0] = [] }) =>
      dngVersion ||
      cfaPattern ||
      SENSOR_PHOTOMETRICS.includes(photometric) ||
      SENSOR_COMPRESSIONS.includes(compression),
  );
}

/** The first few pages, in order. Throws a FileDamage. */
export async function* tiffPictures(
  read: ReadBytes,
  { withSubDirectories = false } = {},
): AsyncGenerator<TiffTags> {
  const header = new Cursor(await read(16));
  const isLittleEndian = textAt(header.take(2), 0, 2) === 'II';
  const number = (cursor: Cursor, length: number): number =>
    isLittleEndian ? cursor.littleEndian(length) : cursor.bigEndian(length);
  const isBigTiff = number(header, 2) === 43;
  const [countBytes, offsetBytes] = isBigTiff ? [8, 8] : [2, 4];
  const entryBytes = 4 + 2 * offsetBytes;

  async function cursorAt(start: number, length: number): Promise<Cursor> {
    expectSound(Number.isSafeInteger(start + length));
    return new Cursor(await read(length, start));
  }

  async function readValues(entry: Cursor): Promise<number[]> {
    const type = number(entry, 2);
    const [size, count] = [VALUE_BYTES[type], number(entry, offsetBytes)];
    if (!size) return [];
    const length = Math.min(count, MAX_COUNT);
    const values =
      size * count <= offsetBytes ? entry : await cursorAt(number(entry, offsetBytes), size * length);
    return Array.from({ length }, () =>
      type === RATIONAL ? number(values, 4) / number(values, 4) : number(values, size),
    );
  }

  async function readDirectory(start: number): Promise<{ tags: TiffTags; next: number }> {
    const count = number(await cursorAt(start, countBytes), countBytes);
    expectSound(count <= 0xffff);
    const entries = await cursorAt(start + countBytes, count * entryBytes + offsetBytes);
    const tags: TiffTags = {};
    for (let index = 0; index < count; index++) {
      const entry = new Cursor(entries.take(entryBytes));
      const name = TAGS[number(entry, 2) as keyof typeof TAGS];
      if (name) tags[name] ??= await readValues(entry);
    }
    // Some writers end the file without the last directory's empty link.
    return { tags, next: entries.at + offsetBytes > entries.bytes.length ? 0 : number(entries, offsetBytes) };
  }

  header.at = offsetBytes;
  let start = number(header, offsetBytes);
  for (let page = 0; start > 0 && page < MAX_COUNT; page++) {
    const { tags, next } = await readDirectory(start);
    yield tags;
    if (withSubDirectories)
      for (const sub of tags.subDirectories ?? []) yield (await readDirectory(sub)).tags;
    start = next;
  }
}
