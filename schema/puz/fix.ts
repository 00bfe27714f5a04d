// Mends the warnings that have one safe answer: the encoding, the spelling of paths and the classic layout.
import { strToU8 } from 'fflate';
import { decodeText } from '../decode.ts';
import { rank } from './classic.ts';
import { type Entry, isTileKey, readEntries, readValue, type Span, trim } from './entries.ts';
import { ALL_FIELDS } from './fields.ts';
import { expandTileList } from './keys.ts';
import type { FileTree } from './paths/file-tree.ts';
import { routeOf } from './paths/resolve.ts';
import type { Puzzle } from './puzzle.ts';
import { readPuz } from './read.ts';
import { commentOn, writeEntries, writePuz, writeValue } from './write.ts';

export const FIXABLE: readonly string[] = ['encoding', 'path-spelling', 'classic-layout'];

/** Blank lines, rules and fences say nothing. Any other line that is no entry is somebody's note. */
const SAYS_NOTHING = /^([-=.*_]{3,}|```\w*|%YAML [\d.]+|)$/;

export interface Fix {
  before: Uint8Array;
  /** Undefined when nothing can be mended. */
  after?: Uint8Array;
  /** The lines of comments that the classic layout has no place for, as they are once the file is mended. */
  commentLines: number[];
}

/** What a file should hold instead. A file with errors has no sure meaning, so it has no fix. */
export async function fixPuz(file: string, tree: FileTree): Promise<Fix | undefined> {
  const before = await tree.read(file);
  const { sound, lines } = await readPuz(file, holding(tree, file, before));
  if (!sound) return undefined;
  const { puzzle } = sound;
  const respelled = respellPaths(lines, puzzle);
  const isClassic = puzzle.version === undefined;
  const mended = isClassic ? [...layOut(respelled, puzzle), ''] : respelled;
  const after = strToU8(mended.join(decodeText(before).text.includes('\r\n') ? '\r\n' : '\n'));

  const reread = (await readPuz(file, holding(tree, file, after))).sound;
  const meansTheSame = reread?.library === sound.library && writePuz(reread.puzzle) === writePuz(puzzle);
  const isSame = after.length === before.length && after.every((byte, index) => byte === before[index]);
  return {
    before,
    after: meansTheSame && !isSame ? after : undefined,
    commentLines: isClassic ? linesWithComments(meansTheSame ? mended : lines) : [],
  };
}

/** The tree as it would be if `file` held these bytes. */
function holding(tree: FileTree, file: string, bytes: Uint8Array): FileTree {
  return {
    ...tree,
    size: async (path) => (path === file ? bytes.length : tree.size(path)),
    read: async (path) => (path === file ? bytes : tree.read(path)),
  };
}

function respellPaths(lines: readonly string[], puzzle: Puzzle): string[] {
  const values: Record<string, unknown> = { ...puzzle };
  const respelled = [...lines];
  // From the end, since a list may hold several paths on one line.
  for (const entry of readEntries(lines).entries.flatMap(expandTileList).reverse()) {
    const isTile = isTileKey(entry.key);
    if (!isTile && ALL_FIELDS.get(entry.key) !== 'path') continue;
    const onDisk = isTile ? (values.tiles as string[])[Number(entry.key) - 1] : values[entry.key];
    if (typeof onDisk !== 'string') continue;
    const typed = readValue(entry, 'path').text;
    const { climbs, names } = routeOf(typed);
    // The path keeps the folder that it starts from, which may not be the library.
    const spelled = onDisk.split('/').slice(-names.length).join('/');
    if (spelled === names.join('/') && !typed.includes('\\')) continue;
    const span = entry.continued.at(-1) ?? entry.value;
    const line = respelled[span.line - 1] ?? '';
    const text = respell(entry, span, typed, '../'.repeat(climbs) + spelled);
    respelled[span.line - 1] =
      line.slice(0, span.column - 1) + text + line.slice(span.column - 1 + span.text.length);
  }
  return respelled;
}

function respell(entry: Entry, span: Span, typed: string, path: string): string {
  if (span.text.includes(typed)) return span.text.replace(typed, () => path);
  // It is written with escapes.
  return [writeValue(path, 'path'), commentOn(entry, span)].filter(Boolean).join(' ');
}

/** Writes the entries as `make` does and in its order. A note stays above the entry, or beside the value, that it was. */
function layOut(lines: readonly string[], puzzle: Puzzle): string[] {
  const { entries } = readEntries(lines);
  const notes = (from: number, to?: number): string[] =>
    lines
      .slice(from, to)
      .map(trimmed)
      .filter((line) => !SAYS_NOTHING.test(line));
  const blocks = entries.map((entry, index) => {
    const previous = entries[index - 1];
    const above = previous ? notes(lastLineOf(previous), entry.at.line - 1) : [];
    const [first = entry] = expandTileList(entry);
    return { rank: rank(first), lines: [...above, ...rewrite(entry, lines, puzzle)] };
  });
  return [
    // A heading is one only above the first key.
    ...notes(0, (entries[0] as Entry).at.line - 1),
    ...blocks.sort((a, b) => a.rank - b.rank).flatMap((block) => block.lines),
    ...notes(lastLineOf(entries.at(-1) as Entry)),
  ];
}

function rewrite(entry: Entry, lines: readonly string[], puzzle: Puzzle): string[] {
  const own = lines.slice(entry.at.line - 1, lastLineOf(entry));
  const parts = expandTileList(entry);
  const hasComment = commentLinesIn(entry, lines).length > 0;
  // No line of the result would be the one that the comment is about.
  if (hasComment && (own.length > 1 || parts.length > 1)) {
    const margin = entry.at.column - 1;
    return own.map((line) => (trimmed(line.slice(0, margin)) === '' ? line.slice(margin) : trimmed(line)));
  }
  return parts.map((part) => {
    const { text, isQuoted } = readValue(part, ALL_FIELDS.get(part.key) ?? 'path');
    // A "#" in a bare name may have been meant as a comment, so it keeps its own warning.
    const isInDoubt = !isQuoted && /\s#\s/.test(text);
    if (part.key === 'name' && isInDoubt) return `name: ${text}`;
    if (part.key === 'name' && hasComment) return `name: ${part.value.text}`;
    const isPath = isTileKey(part.key) || ALL_FIELDS.get(part.key) === 'path';
    const value = isPath ? writeValue(text, 'path') : writeEntries(puzzle).get(part.key);
    return [`${part.key}:`, value, commentOn(entry, entry.value)].filter(Boolean).join(' ');
  });
}

function linesWithComments(lines: readonly string[]): number[] {
  const { entries } = readEntries(lines);
  const inEntries = new Set(entries.flatMap((entry) => commentLinesIn(entry, lines)));
  return lines.flatMap((text, index) => {
    const line = index + 1;
    const isInEntry = entries.some((entry) => entry.at.line <= line && line <= lastLineOf(entry));
    return (isInEntry ? inEntries.has(line) : !SAYS_NOTHING.test(trimmed(text))) ? [line] : [];
  });
}

/** The lines of an entry that end in a comment, or are one. */
function commentLinesIn(entry: Entry, lines: readonly string[]): number[] {
  const spans = new Map([entry.value, ...entry.continued].map((span) => [span.line, span]));
  return lines.slice(entry.at.line - 1, lastLineOf(entry)).flatMap((_, index) => {
    const line = entry.at.line + index;
    const span = spans.get(line);
    return !span || commentOn(entry, span) ? [line] : [];
  });
}

function lastLineOf({ at, continued }: Entry): number {
  return (continued.at(-1) ?? at).line;
}

function trimmed(text: string): string {
  return trim({ text, line: 1, column: 1 }).text;
}
