import { decodeText, splitLines } from '../decode.ts';
import { type Code, type Diagnostic, diagnostic, type Fault, FILE_START, isError } from '../diagnostic.ts';
import { reasonOf } from '../messages/wording.ts';
import { faultsOf, findingOf } from './check.ts';
import { checkClassicLayout, checkEncoding, gatherTiles } from './classic.ts';
import { type Draft, placeOf, readDraft, standIn } from './draft.ts';
import { readEntries } from './entries.ts';
import { fieldsOf } from './fields.ts';
import { describeForeignFile, isAcrossLite } from './foreign.ts';
import { readKeys } from './keys.ts';
import { addUnnamedImages, loadImages, type SoundPuzzle } from './load-images.ts';
import { type FileTree, folderOf, isPuzName, nameOf } from './paths/file-tree.ts';
import { leadsOutside } from './paths/resolve.ts';
import type { Puzzle } from './puzzle.ts';

export const MAX_PUZ_BYTES = 256 * 1024;

export interface Reading {
  /** In the order of the file. */
  diagnostics: Diagnostic[];
  lines: readonly string[];
  /** The image paths as typed. */
  named: readonly string[];
  /** Present exactly when no diagnostic is an error. */
  sound?: SoundPuzzle;
}

/** Further checks of a puzzle with no error, which take more than the reader has: a decoder, the dictionary. */
export type Review = (sound: SoundPuzzle) => Promise<Fault[]>;

/** Reads a .puz file and its images, and finds every fault. Nothing in them makes it reject. */
export async function readPuz(file: string, tree: FileTree, review?: Review): Promise<Reading> {
  let bytes: Uint8Array;
  try {
    if ((await tree.size(file)) > MAX_PUZ_BYTES) {
      const limit = `${MAX_PUZ_BYTES / 1024} kB`;
      const advice = isPuzName(nameOf(file))
        ? ''
        : ' Unpack a zip first; "puzzle-tools make" turns a picture into a puzzle.';
      return refusal(
        'file-too-large',
        `This file is over ${limit}, too large to be a .puz, which only names its pictures.${advice}`,
      );
    }
    bytes = await tree.read(file);
  } catch (error) {
    return refusal('file-unreadable', `This file cannot be read: ${reasonOf(error)}.`);
  }

  if (isAcrossLite(bytes)) {
    const message =
      'This is an Across Lite crossword, a different format that is also called .puz. "puzzle-tools make" imports it.';
    return refusal('other-format', message);
  }
  const { text, encoding } = decodeText(bytes);
  const foreign = describeForeignFile(bytes, text);
  if (foreign) return refusal('not-a-puzzle', foreign);
  const lines = splitLines(text);
  if (lines.some((line) => line.includes('\0')))
    return refusal('not-a-puzzle', 'This file is binary data, not text.');
  const { entries, diagnostics } = readEntries(lines);
  if (entries.length === 0) {
    return diagnostics.length === 0
      ? refusal('file-empty', 'This file is empty. "puzzle-tools make" writes a puzzle from a picture.')
      : refusal('not-a-puzzle', 'This file has no "key: value" line of a puzzle, such as "name: holiday".');
  }

  const keys = readKeys(entries, diagnostics);
  const draft = keys && readDraft(keys, diagnostics);
  const sound = draft && (await completeDraft(file, tree, draft, diagnostics));
  // Diagnostics quote the file, which must not be a way to read what the library does not hold.
  if (await leadsOutside(sound?.library ?? folderOf(file), file, tree)) {
    return refusal('path-outside', 'This file is a link that leads outside the library. Copy it in instead.');
  }
  if (keys) diagnostics.push(...checkEncoding(encoding, keys.isClassic));
  // With keys in error, the layout is wrong for reasons that are already told.
  if (keys?.isClassic && !diagnostics.some(({ code }) => KEY_ERRORS.includes(code))) {
    diagnostics.push(...checkClassicLayout(lines, keys));
  }
  if (review && draft && sound && !diagnostics.some(isError)) {
    for (const fault of await review(sound)) diagnostics.push(diagnose(draft, fault));
  }
  diagnostics.sort((a, b) => a.line - b.line || a.column - b.column);
  const reading = { diagnostics, lines, named: draft?.images.map(({ typed }) => typed) ?? [] };
  if (!sound || diagnostics.some(isError)) return reading;
  await addUnnamedImages(sound, tree);
  return { ...reading, sound };
}

const KEY_ERRORS: readonly string[] = ['syntax', 'key-unknown', 'key-twice', 'needs-kind'];

function refusal(code: Code, message: string): Reading {
  return { diagnostics: [diagnostic(FILE_START, code, message)], lines: [], named: [] };
}

async function completeDraft(
  file: string,
  tree: FileTree,
  draft: Draft,
  diagnostics: Diagnostic[],
): Promise<SoundPuzzle> {
  const { library, images, paths } = await loadImages(file, tree, draft, diagnostics);
  for (const use of draft.images) {
    if (use.tile === undefined) draft.values[use.key] = paths.get(use) ?? standIn(use.key);
  }
  if (fieldsOf(draft.kind).has('tiles')) diagnostics.push(...gatherTiles(draft, paths));
  for (const fault of checkValues(draft)) diagnostics.push(fault);
  return { puzzle: draft.values as unknown as Puzzle, library, images };
}

function checkValues(draft: Draft): Diagnostic[] {
  return faultsOf(draft.values).map((fault) => {
    const isLeftEmpty = fault.code === 'key-missing' && !fault.field && draft.places.has(fault.key);
    return diagnose(draft, isLeftEmpty ? { ...fault, message: `"${fault.key}" has no value.` } : fault);
  });
}

function diagnose(draft: Draft, fault: Fault): Diagnostic {
  const { line, column } = placeOf(draft, fault);
  return { line, column, ...findingOf(fault) };
}

/** The puzzle of a file whose only errors are in its images, with their paths as typed. */
export function puzzleAsTyped({ diagnostics, lines }: Reading): Puzzle | undefined {
  if (diagnostics.some(({ severity, code }) => severity === 'error' && !code.startsWith('image-')))
    return undefined;
  const keys = readKeys(readEntries(lines).entries, []);
  if (!keys) return undefined;
  const { values, images } = readDraft(keys, []);
  const tiles: string[] = [];
  for (const { tile, typed } of images) if (tile !== undefined) tiles[tile - 1] = typed;
  return { ...values, ...(tiles.length > 0 && { tiles }) } as unknown as Puzzle;
}
