// Reads a gift file or a pack as data. A gift's page is never parsed as HTML, so nothing in it runs or is fetched.
import { type Collection, isCollection, type Member } from '../../../schema/api/collection.ts';
import { pathKey, stemOf } from '../../../schema/api/matching.ts';
import { decodeText } from '../../../schema/decode.ts';
import { isError } from '../../../schema/diagnostic.ts';
import { validatePuzzle } from '../../../schema/generated/puzzle.js';
import { inspectImage } from '../../../schema/images/inspect.ts';
import { mediaTypeOf } from '../../../schema/images/sniff.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Catalogue, CatalogueEntry } from '../../../schema/pack/catalogue.ts';
import { COLLECTION_FILE, parseCollection, parseJson } from '../../../schema/pack/collection-file.ts';
import { MAX_GIFT_BYTES, MAX_PUZZLES } from '../../../schema/pack/limits.ts';
import { checkPuzzle } from '../../../schema/puz/check.ts';
import { nameOf } from '../../../schema/puz/paths/file-tree.ts';
import { pictureOf } from '../../../schema/puz/puzzle.ts';
import { MAX_PUZ_BYTES } from '../../../schema/puz/read.ts';
import { PlayerError } from '../../errors.ts';
import type { Files } from './memory-tree.ts';
import type { Gift } from './received.ts';
import { type PuzzleSource, readToStore, sourcesIn } from './sources.ts';
import type { Picture } from './stored-puzzles.ts';

/** Goes by the content, since mail and chat programs rename what they pass on. */
export async function readGift(file: File): Promise<Gift> {
  if ((await file.slice(0, 2).text()) !== 'PK') return readGiftFile(file);
  const files = await (await import('./zip.ts')).openZip(file);
  const sources = sourcesIn(files, file.name);
  if (sources.length > 0) return readPack(files, sources, await collectionIn(files));
  // Someone zipped the gift, to get it past a mail filter.
  const [path, page] = [...files].find(([name]) => /\/[^./][^/]*\.html?$/i.test(name)) ?? [];
  if (!path || !page || page.size > MAX_GIFT_BYTES) throw refusal('notGift', file);
  return readGiftFile(new File([(await page.read()) as BufferSource], nameOf(path)));
}

/** What a pack says of its title, order and days. An unzipped one may lie in a folder. */
export async function collectionIn(files: Files): Promise<Collection | undefined> {
  const [, file] = [...files].find(([path]) => nameOf(path) === COLLECTION_FILE) ?? [];
  return file && parseCollection(file.size > MAX_PUZ_BYTES ? new Uint8Array() : await file.read());
}

/** The collection's puzzles first. */
export function inOrderOf(
  collection: Collection | undefined,
  sources: PuzzleSource[],
): (PuzzleSource & { member?: Member })[] {
  const members = collection?.puzzles ?? [];
  const places = new Map(members.map(({ name }, index) => [pathKey(name), index]));
  const placeOf = ({ label }: PuzzleSource): number => places.get(pathKey(stemOf(label))) ?? members.length;
  return sources
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((source) => ({ ...source, member: members[placeOf(source)] }));
}

export async function readPack(
  files: Files,
  sources: PuzzleSource[],
  collection: Collection | undefined,
): Promise<Gift> {
  checkCount(sources.length);
  const { title, author, message, theme, sequence = false } = collection ?? {};
  const puzzles: Gift['puzzles'] = [];
  for (const { member, ...source } of inOrderOf(collection, sources)) {
    const { id, puzzle, pictures } = await readToStore(source);
    const isStep = sequence && member !== undefined;
    puzzles.push({
      name: stemOf(source.label),
      id,
      puzzle,
      pictures,
      isStep,
      opens: member?.opens,
      answer: member?.answer,
    });
  }
  return { title, author, message, theme, puzzles, logo: await logoIn(files, theme?.logo) };
}

/** A gift does without a logo that is lost or damaged. */
async function logoIn(files: Files, named: string | undefined): Promise<Picture | undefined> {
  const [, file] = (named && [...files].find(([path]) => path.endsWith(`/${named}`))) || [];
  return file && file.size <= MAX_GIFT_BYTES ? file.read().then(soundPicture, () => undefined) : undefined;
}

async function readGiftFile(file: File): Promise<Gift> {
  if (file.size > MAX_GIFT_BYTES) throw refusal('notGift', file);
  const { text } = decodeText(new Uint8Array(await file.arrayBuffer()));
  const start = /<script id="catalogue"[^>]{0,100}>/.exec(text);
  // A gift's loader comes before its puzzles.
  if (!start) throw refusal(text.includes('DecompressionStream') ? 'giftDamaged' : 'notGift', file);
  const from = start.index + start[0].length;
  const catalogue = parseJson(text.slice(from, text.indexOf('</script>', from))) as Catalogue | undefined;
  if (catalogue?.gift === false) throw refusal('notGift', file);
  if (Number(catalogue?.version) > 1) throw refusal('packNewer', file);
  if (!Array.isArray(catalogue?.puzzles) || !Array.isArray(catalogue.pictures))
    throw refusal('giftDamaged', file);
  checkCount(catalogue.puzzles.length);

  const { title, author, message, theme, puzzles: entries } = catalogue;
  const pictures = catalogue.pictures.map(decodePicture);
  const puzzles = entries.map((entry) => {
    const checked = entry instanceof Object && checkEntry(entry, pictures);
    if (checked) return checked;
    const kind: unknown = entry?.puzzle?.kind;
    throw refusal(
      typeof kind === 'string' && !KINDS.some((known) => known === kind) ? 'packNewer' : 'giftDamaged',
      file,
    );
  });
  const gift = { title, author, message, theme, puzzles, logo: decodePicture(theme?.logo) };
  if (puzzles.length === 0 || !isCollection(gift)) throw refusal('giftDamaged', file);
  return gift;
}

function checkEntry(
  { address, id, puzzle, images, step, opens, answer }: CatalogueEntry,
  all: (Picture | undefined)[],
): Gift['puzzles'][number] | undefined {
  if (typeof id !== 'string' || !/^[\w-]{1,128}$/.test(id)) return undefined;
  if (!validatePuzzle(puzzle) || checkPuzzle(puzzle).some(isError)) return undefined;
  const pictures = new Map<string, Picture>();
  for (const [path, index] of Object.entries(images ?? {})) {
    const picture = Number.isInteger(index) && all[index];
    if (!picture) return undefined;
    pictures.set(path, picture);
  }
  // A gift that has the whole picture leaves out the tiles.
  const whole = pictureOf(puzzle);
  const needed = whole && pictures.has(whole) ? [] : factsOf(puzzle.kind).images(puzzle);
  if (!needed.every((path) => pictures.has(path))) return undefined;
  return { name: address, id, puzzle, pictures, isStep: step !== undefined, opens, answer };
}

/** Undefined for any address but a `data:` one. */
function decodePicture(url: unknown): Picture | undefined {
  const head = typeof url === 'string' && /^data:[\w/]+;base64,/.exec(url);
  if (!head) return undefined;
  try {
    const text = atob(url.slice(head[0].length));
    return soundPicture(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  } catch {
    return undefined;
  }
}

/** Undefined for anything but a sound picture in a format that carries no script. */
function soundPicture(bytes: Uint8Array): Picture | undefined {
  const facts = inspectImage(bytes);
  return 'code' in facts ? undefined : { bytes, type: mediaTypeOf(facts.format) };
}

function checkCount(puzzles: number): void {
  if (puzzles > MAX_PUZZLES) throw new PlayerError(coded('tooManyPuzzles', { limit: MAX_PUZZLES }), 'Load');
}

function refusal(code: 'notGift' | 'giftDamaged' | 'packNewer', { name }: File): PlayerError {
  return new PlayerError(coded(code, { file: name }), name);
}
