import { factsOf } from '../kinds/kinds.ts';
import { foldName, nameOf } from '../puz/paths/file-tree.ts';
import { type Puzzle, titleOf } from '../puz/puzzle.ts';

/** The puzzle that the original game starts on. */
export const CLASSIC_DEFAULT = 'mario';

/** Keyboards disagree about these, and a puzzle's name has none. */
const QUOTATION_MARKS = /['‘’ʼ`´"“”]/g;

/** The words of a text as a search compares them: without case, accents or quotation marks, and with "4x4" for "4×4". */
function wordsOf(text: string): string[] {
  const folded = text.replace(QUOTATION_MARKS, '').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const spaced = folded.replaceAll('×', 'x').replace(/(?<=[\p{L}\p{N}])[-_](?=[\p{L}\p{N}])/gu, ' ');
  return spaced.match(/[^\s\p{Cc}]+/gu) ?? [];
}

export function searchTextOf(puzzle: Puzzle, ...more: string[]): string {
  const facts = factsOf(puzzle.kind);
  const parts = [titleOf(puzzle), puzzle.author ?? '', facts.label, facts.shape(puzzle), ...more];
  return wordsOf(parts.join(' ')).join(' ');
}

/** A puzzle matches when its search text holds every term. A file's extension, even half typed, is no term. */
export function searchTerms(search: string): string[] {
  return wordsOf(fileNamedBy(search) ?? search.replace(/(?<=\S)\.(pu?)?$/i, ''));
}

/** For a search such as "puzzles/Luigi.puz", the `pathKey` of that file's name. */
export function fileNamedBy(search: string): string | undefined {
  const name = cleanName(search);
  return /.\.puz$/i.test(name) ? pathKey(stemOf(name)) : undefined;
}

/** For a search where a puzzle's name and address are no secret, and so count too. */
export function searchTextIn({ address, puzzle }: { address: string; puzzle: Puzzle }): string {
  return searchTextOf(puzzle, puzzle.name, address);
}

export function matcherFor(search: string): (entry: { address: string; puzzle: Puzzle }) => boolean {
  const terms = searchTerms(search);
  return (entry) => {
    const text = searchTextIn(entry);
    return terms.every((term) => text.includes(term));
  };
}

/** A typed or pasted file name, without the spaces, quotes and `./` around it. */
export function cleanName(typed: string): string {
  const bare = typed.trim().replace(/^["'“‘](.*)["'”’]$/s, '$1');
  return bare
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

/** What two spellings of one path have in common. */
export function pathKey(path: string): string {
  return foldName(path).replace(/\.puz$/, '');
}

/** A .puz file's name without its folder and extension. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\.puz$/i, '');
}
