import { foldName } from './file-tree.ts';

// Node and browsers both have it, but the types of schema/ know neither.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): { read: number } };

/** With `_thumbnail.webp` or a number added, this stays well inside every system's 255 bytes. */
const MAX_BYTES = 100;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\p{N}|lpt\p{N})$/iu;

/** A name that is safe as a file name on every system and needs no quoting. Letters of any script are kept. */
export function puzzleName(text: string): string {
  const words = text
    .replace(/['’\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC')
    .match(/[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu);
  const name = shorten(words?.join('-') ?? 'puzzle');
  return RESERVED_ON_WINDOWS.test(name) ? `${name}-puzzle` : name;
}

function shorten(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_BYTES));
  return name.slice(0, read).replace(/-$/, '');
}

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
