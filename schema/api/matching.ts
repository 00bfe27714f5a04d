import { factsOf } from '../kinds/kinds.ts';
import { foldName, nameOf } from '../paths/file-tree.ts';
import { type Puzzle, titleOf } from '../puz/puzzle.ts';

/** The puzzle that the original game starts on. */
export const CLASSIC_DEFAULT = 'mario';

/** Text as a search compares it: without case or accents, and with "4x4" for "4×4". */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('×', 'x');
}

export function searchTextOf(puzzle: Puzzle, ...more: string[]): string {
  const facts = factsOf(puzzle.kind);
  const words = [titleOf(puzzle), puzzle.author ?? '', facts.label, facts.shape(puzzle), ...more];
  return searchTerms(words.join(' ')).join(' ');
}

/** A puzzle matches when its search text holds every term. */
export function searchTerms(search: string): string[] {
  return fold(search).match(/[^\s\p{Cc}]+/gu) ?? [];
}

/** A search where a puzzle's name and address are no secret, and so count too. */
export function matcherFor(search: string): (entry: { address: string; puzzle: Puzzle }) => boolean {
  const terms = searchTerms(search);
  return ({ address, puzzle }) => {
    const text = searchTextOf(puzzle, puzzle.name, address);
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
