import { readFileSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { isMap, isScalar, isSeq, type Node } from 'yaml';
import type { About } from '../../schema/api/collection.ts';
import { decodeText, splitLines } from '../../schema/decode.ts';
import {
  type Code,
  type Diagnostic,
  diagnostic,
  FILE_START,
  type Position,
} from '../../schema/diagnostic.ts';
import { InputError } from '../../schema/errors.ts';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import { kindsForFile } from '../../schema/make/recipe.ts';
import { didYouMean, nearest, quote } from '../../schema/messages/wording.ts';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { diskTree } from '../library/disk-tree.ts';
import { isSourceFor } from '../library/sources.ts';
import { explainSystemError } from '../system/system-error.ts';
import { ABOUT_KEYS, readAbout } from './about.ts';
import { type BuiltPuzzle, readLock } from './lock-file.ts';
import { AbsentSources } from './originals.ts';
import { readSettings, SETTING_KEYS, type Settings } from './settings.ts';
import { type Disk, type Found, findSourceFiles, kindsForEntry, matchFiles, pathFrom } from './sources.ts';
import { type Fields, YamlFile } from './yaml-file.ts';

const MAX_BYTES = 4_000_000;

const TOP_KEYS = [...ABOUT_KEYS, 'listed', 'defaults', 'puzzles'];
const PUZZLE_KEYS = ['source', 'name', 'answer', ...SETTING_KEYS];
const BATCH_KEYS = ['except', 'overrides'];

/** One puzzle that a manifest asks for. */
export interface ListedPuzzle extends Settings {
  name: string;
  /** From the library, with forward slashes. */
  source: string | undefined;
  at: Position;
  /** The index of its entry in `puzzles`. */
  entry: number;
  /** The file that gave it, if its entry is a folder or a pattern. */
  match?: string;
  /** Its source is not on this computer, as in a clone, and the lock file stands for it. */
  isAbsent?: true;
}

export interface Manifest extends About {
  listed?: boolean;
  /** Complete only if there is no error. */
  puzzles: ListedPuzzle[];
  /** Every `source` as typed, whether or not it was found. */
  sources: Pick<ListedPuzzle, 'kind' | 'source'>[];
  diagnostics: Diagnostic[];
  text: string;
  lines: string[];
}

interface Reading extends Disk {
  file: YamlFile;
  defaults: Fields;
  sources: Manifest['sources'];
}

/** Reads a manifest and finds its sources. Every fault is in the result. */
export async function readManifest(path: string): Promise<Manifest> {
  const unread = (code: Code, message: string): Manifest => {
    const diagnostics = [diagnostic(FILE_START, code, message)];
    return { puzzles: [], sources: [], diagnostics, text: '', lines: [] };
  };
  let bytes: Uint8Array;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return unread('file-unreadable', 'It is not a plain file.');
    if (stats.size > MAX_BYTES)
      return unread(
        'file-too-large',
        `A manifest is at most ${MAX_BYTES / 1e6} MB. Use patterns to shorten it.`,
      );
    bytes = readFileSync(path);
  } catch (error) {
    return unread('file-unreadable', `It cannot be read: ${explainSystemError(error)}`);
  }
  return parseManifest(decodeText(bytes).text, dirname(resolve(path)), builtFrom(path));
}

/** A damaged lock file is reported by whoever needs it. */
function builtFrom(manifest: string): BuiltPuzzle[] {
  try {
    return readLock(manifest).puzzles;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function parseManifest(
  text: string,
  library: string,
  built: readonly BuiltPuzzle[] = [],
): Promise<Manifest> {
  const lines = splitLines(text);
  const file = new YamlFile(lines.join('\n'));
  const absent = new AbsentSources(library, built);
  const reading: Reading = { file, library, tree: diskTree(), absent, defaults: new Map(), sources: [] };
  const contents = file.diagnostics.length === 0 ? await readContents(reading) : { puzzles: [] };
  return { ...contents, sources: reading.sources, diagnostics: file.diagnostics, text, lines };
}

async function readContents(reading: Reading): Promise<About & Pick<Manifest, 'listed' | 'puzzles'>> {
  const { file } = reading;
  const top = file.fieldsOf(file.resolve(file.document.contents), TOP_KEYS);
  const [listed, defaults, list] = ['listed', 'defaults', 'puzzles'].map((key) => top.get(key)?.value);
  if (!top.has('puzzles'))
    file.report(FILE_START, 'key-missing', 'A manifest needs "puzzles:", with a list of entries below it.');
  if (list && !isSeq(list))
    file.report(list, 'value-invalid', '"puzzles" must be a list. Start each entry with "- ".');
  if (defaults && !isMap(defaults))
    file.report(defaults, 'value-invalid', '"defaults" must hold keys, such as "grid: 3".');
  reading.defaults = file.fieldsOf(defaults, SETTING_KEYS);

  const puzzles: ListedPuzzle[][] = [];
  for (const [index, node] of (isSeq(list) ? file.itemsOf(list) : []).entries()) {
    if (node && !file.isHopeless) puzzles.push(await readEntry(reading, node, index));
  }
  reportClashes(file, puzzles.flat());
  const about = await readAbout(file, top, reading.library);
  const asking = puzzles.flat().find(({ answer }) => answer);
  if (asking && !about.sequence)
    file.report(
      asking.at,
      'key-missing',
      'An "answer" is for a step of a hunt. Add "sequence: true" at the top.',
    );
  return { ...about, listed: listed && file.readBoolean('listed', listed), puzzles: puzzles.flat() };
}

async function readEntry(reading: Reading, node: Node, entry: number): Promise<ListedPuzzle[]> {
  const { file, defaults } = reading;
  if (isSeq(node)) file.report(node, 'value-invalid', 'An entry cannot be a list. Remove one "-".');
  const fields: Fields = isScalar(node)
    ? new Map([['source', { key: node, value: node }]])
    : file.fieldsOf(node, [...PUZZLE_KEYS, ...BATCH_KEYS]);
  const sourceNode = fields.get('source')?.value;
  const typed = fields.get('kind')?.value ? undefined : sourceNode && file.readPath('source', sourceNode);
  const kinds = typed ? await kindsForEntry(reading, typed) : KINDS;
  const settings = await readSettings(file, fields, defaults, kinds);
  if (!settings || isSeq(node)) return [];
  const at = file.positionOf(sourceNode ?? node);
  const { nameWithoutSource, source: wanted } = factsOf(settings.kind);
  if (!sourceNode && nameWithoutSource === undefined) {
    file.report(node, 'key-missing', `This entry needs a "source": the path of a ${wanted}.`);
    return [];
  }
  const found = sourceNode && (await readSource(reading, sourceNode, settings, fields));
  if (found?.isBatch) return readBatch(reading, fields, found, { ...settings, at, entry });

  for (const key of BATCH_KEYS) {
    const field = fields.get(key);
    if (field) file.report(field.key, 'key-unknown', `"${key}" is only for a folder or a pattern.`);
  }
  const source = found?.paths[0];
  const name = readName(file, fields, source ? parse(source).name : found ? undefined : nameWithoutSource);
  return name === undefined ? [] : [{ ...settings, name, source, at, entry, ...absenceOf(source, found) }];
}

function absenceOf(source: string | undefined, found: Found | undefined): Pick<ListedPuzzle, 'isAbsent'> {
  return source && found?.absent?.has(source) ? { isAbsent: true } : {};
}

async function readSource(reading: Reading, node: Node, { kind }: Settings, fields: Fields): Promise<Found> {
  const { file, library } = reading;
  const typed = file.readPath('source', node);
  if (typed === '') file.report(node, 'value-invalid', '"source" cannot be empty.');
  if (!typed) return { paths: [], isBatch: false };
  reading.sources.push({ kind, source: typed });
  const found = await findSourceFiles(reading, typed, kind, readName(file, fields, undefined));
  if (found.finding) file.report(node, found.finding.code, found.finding.message);

  const path = !found.isBatch && found.paths[0] && resolve(library, found.paths[0]);
  if (!path || (await isSourceFor(kind, path))) return found;
  for (const other of KINDS) {
    if (!(await isSourceFor(other, path))) continue;
    const message = `${quote(typed)} is not a ${factsOf(kind).source}. Leave out its "kind", or write "kind: ${other}".`;
    file.report(node, 'source-unusable', message);
    break;
  }
  return found;
}

/** The puzzles of a folder or a pattern. */
async function readBatch(
  reading: Reading,
  fields: Fields,
  batch: Found,
  shared: Omit<ListedPuzzle, 'name' | 'source'>,
): Promise<ListedPuzzle[]> {
  const { file, library, defaults } = reading;
  const { paths } = batch;
  const nameKey = fields.get('name')?.key;
  if (nameKey) {
    const message = 'The files of a folder or a pattern cannot share a "name". Name one under "overrides".';
    file.report(nameKey, 'key-unknown', message);
  }
  const matched = new Set(paths.map(foldName));
  const keyOf = (typed: string): string => foldName(pathFrom(library)(typed.replaceAll('\\', '/')));
  const checkMatched = (typed: string, node: Node): void => {
    // Without the originals, there is no telling which files the entry has.
    if (paths.length === 0 || batch.absent?.size || matched.has(keyOf(typed))) return;
    const meant = paths.find((path) => parse(path).base === typed) ?? nearest(typed, paths);
    file.report(node, 'match-unused', `${quote(typed)} is not a file of this entry.${didYouMean(meant)}`);
  };

  const excepted = new Set<string>();
  for (const node of file.itemsOf(fields.get('except')?.value)) {
    const typed = node && file.readPath('except', node);
    if (!node || !typed) continue;
    const files = matched.has(keyOf(typed)) ? [typed] : await matchFiles(reading, typed);
    if ('code' in files) file.report(node, files.code, files.message);
    else if (files.length === 0) checkMatched(typed, node);
    else for (const path of files) excepted.add(keyOf(path));
  }

  const overrides = new Map<string, { own: Fields; at: Position }>();
  const overridesNode = fields.get('overrides')?.value;
  const keysWanted = (node: Node | undefined): void => {
    if (node && !isMap(node))
      file.report(
        node,
        'value-invalid',
        '"overrides" gives keys to files, as in "photos/a.jpg: { grid: 3 }".',
      );
  };
  keysWanted(overridesNode);
  for (const { key, value } of file.fieldsOf(overridesNode).values()) {
    const typed = file.readPath('overrides', key) ?? '';
    keysWanted(value);
    checkMatched(typed, key);
    overrides.set(keyOf(typed), { own: file.fieldsOf(value, PUZZLE_KEYS), at: file.positionOf(key) });
  }

  const puzzles: ListedPuzzle[] = [];
  for (const match of paths.filter((path) => !excepted.has(foldName(path)))) {
    const puzzle = { ...shared, name: puzzleName(parse(match).name), source: match, match };
    const { own, at = shared.at } = overrides.get(foldName(match)) ?? {};
    const other = own?.get('source')?.value;
    const takers = kindsForFile((other && file.textOf(other)) ?? match);
    const kinds = [...takers.filter((kind) => kind === shared.kind), ...takers];
    const settings = own && (await readSettings(file, own, new Map([...defaults, ...fields]), kinds));
    if (!settings) {
      puzzles.push({ ...puzzle, ...absenceOf(match, batch) });
      continue;
    }
    const found = other && (await readSource(reading, other, settings, own));
    if (other && found?.isBatch) file.report(other, 'value-invalid', 'Here "source" must be one file.');
    const name = readName(file, own, puzzle.name) ?? puzzle.name;
    const source = found?.paths[0] ?? match;
    puzzles.push({ ...puzzle, ...settings, name, source, at, ...absenceOf(source, found || batch) });
  }
  return puzzles;
}

function readName(file: YamlFile, fields: Fields, usual: string | undefined): string | undefined {
  const node = fields.get('name')?.value;
  const name = (node && file.readText('name', node)?.replace(/\.puz$/i, '')) || usual;
  return name === undefined ? undefined : puzzleName(name);
}

/** Numbering them, as `make` does, would hand one puzzle's link to another when a file is added or removed. */
function reportClashes(file: YamlFile, puzzles: readonly ListedPuzzle[]): void {
  const firsts = new Map<string, ListedPuzzle>();
  for (const puzzle of puzzles) {
    const first = firsts.get(foldName(puzzle.name));
    if (!first) {
      firsts.set(foldName(puzzle.name), puzzle);
      continue;
    }
    const clash = `The name ${quote(puzzle.name)} is taken by ${first.match ? quote(first.match) : 'the entry'} on line ${first.at.line}.`;
    const advice = puzzle.match
      ? `Give ${quote(puzzle.match)} a "name" under "overrides", or list it under "except".`
      : 'Give this one another "name".';
    file.report(puzzle.at, 'name-twice', `${clash} ${advice}`);
  }
}
