import { posix } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { KINDS } from '../../../../schema/kinds/kinds.ts';
import type { Part } from '../../../../schema/pack/player.ts';
import type { Kind } from '../../../../schema/puz/puzzle.ts';
import { packagePath } from '../../../package-path.ts';
import { messagesIn, sectionsUsedBy } from '../messages/plugin.ts';

export type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

const SERVER_FOLDERS = ['backend/http', 'pages/site', 'pages/room', ...inEachKind('room')];
const MAKER_FOLDERS = ['backend/browser/making', 'pages/make', ...inEachKind('make')];

function inEachKind(name: string): string[] {
  return KINDS.flatMap(foldersOf).map((folder) => `${folder}/${name}`);
}

/** A gift offers no printing, sharing, embedding or speed solving, which would take it past its size limit. */
export const NOT_IN_GIFTS = [
  'pages/print',
  'pages/share',
  'game/embed',
  ...KINDS.flatMap((kind) => [`../schema/kinds/${kind}/print`, `kinds/${kind}/speed`]),
];

function foldersOf(kind: Kind): string[] {
  return [`kinds/${kind}`, `../schema/kinds/${kind}`];
}

/** The built files that a player with no server can come to load, each with the kinds that lead to it. */
export function partsOf(outputs: Output[], without: string[] = []): Part[] {
  const leftOut = [...MAKER_FOLDERS, ...without];
  const reached = KINDS.map((kind) => ({ kind, files: reachable(outputs, [kind], leftOut) }));
  return [...reachable(outputs, KINDS, leftOut)].map((file) => ({
    file,
    kinds: reached.filter(({ files }) => files.has(file)).map(({ kind }) => kind),
    language: messagesOf(outputs.find(({ fileName }) => fileName === file))?.language,
  }));
}

/** The built files that only making puzzles with no server leads to. */
export function makerPartsOf(outputs: Output[]): string[] {
  const forPlaying = reachable(outputs, KINDS, MAKER_FOLDERS);
  return [...reachable(outputs, KINDS, [])].filter((file) => !forPlaying.has(file));
}

export function entryOf(outputs: Output[]): Rolldown.OutputChunk {
  const entry = outputs.find((output) => output.type === 'chunk' && output.isEntry);
  if (entry?.type !== 'chunk') throw new Error('The player was built without an entry.');
  return entry;
}

/** The paths of the source files that went into a built file. */
export function sourcesOf(output: Output): string[] {
  return output.type === 'asset'
    ? output.originalFileNames
    : [output.facadeModuleId ?? '', ...output.moduleIds];
}

/** In the order of loading: a chunk's imports, then its own style sheets, then what it loads later. */
function reachable(outputs: Output[], kinds: readonly Kind[], without: string[]): Set<string> {
  const leftOut = [
    ...SERVER_FOLDERS,
    ...without,
    ...KINDS.filter((kind) => !kinds.includes(kind)).flatMap(foldersOf),
  ].map((folder) => `${normalizePath(packagePath(`player/${folder}`))}/`);
  const isLeftOut = (output: Output): boolean =>
    sourcesOf(output).some((source) => leftOut.some((folder) => normalizePath(source).startsWith(folder)));
  const named = (files: Iterable<string>): Output[] =>
    [...files].flatMap((file) => outputs.filter(({ fileName }) => fileName === file));

  const files = new Set<string>();
  const later: Output[] = [entryOf(outputs), ...linkedStyles(outputs)];
  function visit(output: Output): void {
    if (files.has(output.fileName)) return;
    files.add(output.fileName);
    if (output.type === 'chunk') {
      named([...output.imports, ...(output.viteMetadata?.importedCss ?? [])]).forEach(visit);
      later.push(...named(output.dynamicImports).filter((chunk) => !isLeftOut(chunk)));
    }
    outputs.filter((other) => isMentioned(other, output)).forEach(visit);
  }
  for (const output of later) visit(output);

  // A language leads to all of its sections, though the code that uses some has been left out.
  const used = new Set(named(files).flatMap(sourcesOf).flatMap(sectionsUsedBy));
  for (const output of named(files)) {
    const section = messagesOf(output)?.section;
    if (section && !used.has(section)) files.delete(output.fileName);
  }
  return files;
}

function messagesOf(output: Output | undefined): ReturnType<typeof messagesIn> {
  return output?.type === 'chunk' ? output.moduleIds.map(messagesIn).find(Boolean) : undefined;
}

/** The style sheets that the page itself loads. */
function linkedStyles(outputs: Output[]): Output[] {
  const page = outputs.find(({ fileName }) => fileName === 'index.html');
  const html = page?.type === 'asset' ? String(page.source) : '';
  return outputs.filter(({ fileName }) => fileName.endsWith('.css') && html.includes(fileName));
}

/** Workers, fonts and pictures are not imported: code and style sheets only hold their names. */
function isMentioned(asset: Output, by: Output): boolean {
  if (asset.type !== 'asset' || /\.(css|html)$/.test(asset.fileName)) return false;
  const text = by.type === 'chunk' ? by.code : by.source;
  return typeof text === 'string' && text.includes(posix.basename(asset.fileName));
}
