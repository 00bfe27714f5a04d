import { foldName } from '../../schema/paths/file-tree.ts';
import { puzzleName } from '../library/puzzle-name.ts';

/** A different safe name for each text. Repeats count up from 2, and pass over names that others have by right. */
export function distinctNames(texts: readonly string[]): string[] {
  const wished = texts.map(puzzleName);
  const reserved = new Set(wished.map(foldName));
  const given = new Set<string>();
  return wished.map((wish) => {
    let name = wish;
    if (given.has(foldName(wish))) {
      for (let count = 2; reserved.has(foldName(name)); count++) name = `${wish}-${count}`;
    }
    reserved.add(foldName(name));
    given.add(foldName(name));
    return name;
  });
}
