import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { KINDS } from '../../../../schema/kinds/kinds.ts';
import { ALL_LANGUAGES, type Language } from '../../../../schema/messages/languages.ts';
import type { Part } from '../../../../schema/pack/player.ts';
import type { Kind } from '../../../../schema/puz/puzzle.ts';
import { packagePath } from '../../../package-path.ts';

export type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

/**
 * A module that only some players can use says so in its first comment, as `@needs server`. It must be loaded with
 * `import()`, and an export that lacks the need leaves it out, with all that only it leads to.
 */
type Need = 'server' | 'maker' | 'site';

/** The built files that a player which meets these needs can come to load, each with the kinds that lead to it. */
export function partsOf(outputs: Output[], met: Need[]): Part[] {
  const reached = KINDS.map((kind) => ({ kind, files: reachable(outputs, [kind], met) }));
  return [...reachable(outputs, KINDS, met)].map((file) => ({
    file,
    kinds: reached.filter(({ files }) => files.has(file)).map(({ kind }) => kind),
    language: languageOf(outputs.find(({ fileName }) => fileName === file)),
  }));
}

/** The built files that only making puzzles with no server leads to. */
export function makerPartsOf(outputs: Output[]): string[] {
  const forPlaying = reachable(outputs, KINDS, ['site']);
  return [...reachable(outputs, KINDS, ['site', 'maker'])].filter((file) => !forPlaying.has(file));
}

export function entryOf(outputs: Output[]): Rolldown.OutputChunk {
  const entry = outputs.find((output) => output.type === 'chunk' && output.isEntry);
  if (entry?.type !== 'chunk') throw new Error('The player was built without an entry.');
  return entry;
}

/** The paths of the source files that went into a built file. */
export function sourcesOf(output: Output): string[] {
  return output.type === 'asset'
    ? output.originalFileNames.map((name) => resolve(packagePath('player'), name))
    : [output.facadeModuleId ?? '', ...output.moduleIds];
}

/** In the order of loading: a chunk's imports, then its own style sheets, then what it loads later. */
function reachable(outputs: Output[], kinds: readonly Kind[], met: Need[]): Set<string> {
  const otherKinds = KINDS.filter((kind) => !kinds.includes(kind)).flatMap(foldersOf);
  const unmetIn = (output: Output): string | undefined =>
    sourcesOf(output).find((source) => needsOf(source).some((need) => !met.includes(need)));
  const isLeftOut = (output: Output): boolean =>
    Boolean(unmetIn(output)) ||
    sourcesOf(output).some((source) => otherKinds.some((folder) => normalizePath(source).startsWith(folder)));
  const named = (files: Iterable<string>): Output[] =>
    [...files].flatMap((file) => outputs.filter(({ fileName }) => fileName === file));

  const files = new Set<string>();
  const later: Output[] = [entryOf(outputs), ...linkedStyles(outputs)];
  function visit(output: Output): void {
    if (files.has(output.fileName)) return;
    const unmet = unmetIn(output);
    if (unmet) throw new Error(`${unmet} has a @needs tag, so load it only with import().`);
    files.add(output.fileName);
    if (output.type === 'chunk') {
      named([...output.imports, ...(output.viteMetadata?.importedCss ?? [])]).forEach(visit);
      later.push(...named(output.dynamicImports).filter((chunk) => !isLeftOut(chunk)));
    }
    outputs.filter((other) => isMentioned(other, output)).forEach(visit);
  }
  for (const output of later) visit(output);

  return files;
}

function foldersOf(kind: Kind): string[] {
  return ['player', 'schema'].map((side) => `${normalizePath(packagePath(`${side}/kinds/${kind}`))}/`);
}

const needs = new Map<string, Need[]>();

function needsOf(source: string): Need[] {
  if (!needs.has(source)) {
    const text = /\.tsx?$/.test(source) ? readFileSync(source, 'utf8') : '';
    needs.set(
      source,
      [...text.matchAll(/\* @needs (\w+)/g)].map(([, need]) => need as Need),
    );
  }
  return needs.get(source) as Need[];
}

function languageOf(output: Output | undefined): Language | undefined {
  const sources = output ? sourcesOf(output).map(normalizePath) : [];
  return ALL_LANGUAGES.find((tag) => sources.some((path) => path.endsWith(`generated/messages/${tag}.js`)));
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
