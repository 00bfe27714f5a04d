import { foldName } from './file-tree.ts';

/** The first to want a name gets it; a numbered one never takes what another wants. */
export function distinctNames(wanted: string[]): string[] {
  const reserved = new Set(wanted.map(foldName));
  const given = new Set<string>();
  return wanted.map((name) => {
    let free = name;
    if (given.has(foldName(name))) {
      for (let number = 2; reserved.has(foldName(free)); number++) free = `${name}-${number}`;
    }
    reserved.add(foldName(free));
    given.add(foldName(free));
    return free;
  });
}
