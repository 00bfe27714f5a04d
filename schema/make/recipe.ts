// A recipe is a source plus options. Every way of making a puzzle ends here.
import { strToU8 } from 'fflate';
import { UsageError } from '../errors.ts';
import type { SourceType } from '../kinds/kind.ts';
import { factsOf, KINDS, loadMaker } from '../kinds/kinds.ts';
import { type Pair, writeList } from '../lists/rows.ts';
import { listOf } from '../messages/wording.ts';
import type { Kind } from '../puz/puzzle.ts';
import { bytesSource } from '../source.ts';
import { cropFromShares } from './crop.ts';
import type { Files, Made, OptionsOf, Platform, Recipe } from './maker.ts';
import { kindsWithOption } from './option-schemas.ts';
import { readOptions } from './options.ts';

/** A recipe as it arrives: its options may be as people type them, such as "3x3". */
export interface Order extends Omit<Recipe, 'options'> {
  options: object;
  /** A page sees only a small copy of the picture, so it gives a part of it in shares from 0 to 1. */
  cropIsInShares?: boolean;
  /** A puzzle that these options describe. If the source matches it, it is renewed and keeps its identity. */
  old?: Files;
  /** Words and clues in place of a source. */
  list?: Pair[];
}

export interface Result extends Made {
  /** As the maker had them, with a crop in pixels. These are the ones to remember. */
  options: OptionsOf;
  isRenewed: boolean;
}

/** Makes a puzzle in memory, and writes nothing. Rejects with a UsageError, or an InputError that names the source. */
export async function runRecipe(order: Order, platform: Platform): Promise<Result> {
  const { kind, name, list, cropIsInShares } = order;
  const source = list?.length ? bytesSource(strToU8(writeList(list)), name) : order.source;
  const options = await readOptions(kind, { ...order.options });
  if (cropIsInShares && source && 'crop' in options && typeof options.crop === 'object') {
    options.crop = cropFromShares(options.crop, await platform.pictures.open(source));
  }
  const maker = await loadMaker(kind);
  const recipe = { kind, name, source, options };
  const renewed = order.old && (await maker.editing.renew?.(order.old, recipe, platform));
  return { ...(renewed ?? (await maker.make(recipe, platform))), options, isRenewed: renewed !== undefined };
}

/** The files that each type of source is read from. */
export const SOURCE_NAMES: Record<SourceType, RegExp> = {
  picture: /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|tiff?|bmp|svg)$/i,
  'word list': /\.(txt|csv|tsv|xlsx)$/i,
};

/** These cannot be read, but they are meant as lists, and the list reader says how to save them. */
const DOCUMENT_NAME = /\.(xls|ods|numbers|docx?|odt|pages|rtf)$/i;

/** The kinds that are made from one type of source, with the usual one first. */
export function kindsFrom(type: SourceType): Kind[] {
  return KINDS.filter((kind) => factsOf(kind).source === type);
}

/** The kinds that may take a file, going by its name, with the usual one first. All, if the name says nothing. */
export function kindsForFile(name: string): Kind[] {
  if (SOURCE_NAMES.picture.test(name)) return kindsFrom('picture');
  if (SOURCE_NAMES['word list'].test(name) || DOCUMENT_NAME.test(name)) return kindsFrom('word list');
  const importing = KINDS.filter((kind) => factsOf(kind).imports?.test(name));
  return importing.length > 0 ? importing : KINDS;
}

/** Those of `candidates` that have all of the options. */
export function kindsFitting(candidates: readonly Kind[], options: object): Kind[] {
  return candidates.filter((kind) => namesIn(options).every((name) => kindsWithOption(name).includes(kind)));
}

/** The kind of a recipe that names none: the first of `candidates` that has all of the options, or a UsageError. */
export function chooseKind(candidates: readonly Kind[], options: object): Kind {
  const [chosen] = kindsFitting(candidates, options);
  if (chosen) return chosen;

  const takersOf = (name: string): Kind[] => kindsFitting(candidates, { [name]: true });
  const describe = (name: string, kinds: Kind[]): string => `--${name} is for --kind ${listOf(kinds, 'or')}`;
  const stray = namesIn(options).find((name) => takersOf(name).length === 0);
  if (stray) {
    const kinds = kindsWithOption(stray);
    const message = `${describe(stray, kinds)}, which is made from a ${factsOf(kinds[0] as Kind).source}. Leave it out, or give one.`;
    throw new UsageError('unknownOption', message);
  }
  const clashing = namesIn(options).filter((name) => takersOf(name).length < candidates.length);
  const parts = clashing.map((name) => describe(name, takersOf(name)));
  throw new UsageError('optionsClash', `${listOf(parts, 'and')}. Keep the options of one kind.`);
}

/** Without those that no kind has, which `readOptions` refuses. */
function namesIn(options: object): string[] {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.map(([name]) => name).filter((name) => kindsWithOption(name).length > 0);
}
