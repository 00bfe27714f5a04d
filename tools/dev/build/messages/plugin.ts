import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin } from 'rolldown';
import { type Language, languageAmong } from '../../../../schema/messages/languages.ts';
import { packagePath } from '../../../package-path.ts';

export const GENERATED = packagePath('schema/generated/messages');
/** The keys of each of the player's sections, in the order of the compiled lists. */
export const KEYS_FILE = 'keys.json';
/** It comes with the language's own module, before anything is drawn. */
export const FIRST_SECTION = 'shell';

const PLAYER = packagePath('player');
const RUNTIME = join(PLAYER, 'ui/language/messages.ts');
export const MESSAGE_USE = /(?<![\w.])t\.(\w+)\.(\w+)/g;
const PHRASES_USE = /\bloadPhrases\('(\w+)'\)/g;
const STATIC_IMPORT = /^(?:import|export) (?!type )[^;]*?'(\.[^']+\.tsx?)';/gm;
const DYNAMIC_IMPORT = /(?<!typeof )\bimport\('(\.[^']+\.tsx?)'\)/g;

/**
 * Makes each `import()` in the player also fetch the sections that the imported code uses, and replaces each
 * `t.section.key` by its place in the compiled lists. The keys would be a twentieth of the first screen's code.
 */
export function messagesPlugin(): Plugin {
  const keys: Record<string, string[]> = JSON.parse(readFileSync(join(GENERATED, KEYS_FILE), 'utf8'));
  const sections = Object.keys(keys);
  const needs = new Map<string, string[]>();

  /** The sections that a file uses, with all that it imports at once. */
  function needsOf(file: string): string[] {
    const known = needs.get(file);
    if (known) return known;
    const source = playerSource(file);
    const imported = namesIn(source, STATIC_IMPORT).flatMap((path) => needsOf(resolve(dirname(file), path)));
    const found = [...new Set([...namesIn(source, MESSAGE_USE), ...imported])];
    needs.set(file, found);
    return found;
  }

  function rewrite(source: string, file: string): string {
    const rewritten = source
      .replace(MESSAGE_USE, (use, section: string, key: string) => {
        const place = keys[section]?.indexOf(key) ?? -1;
        if (place < 0)
          throw new Error(`${file}: ${use} is not in en.yaml, or the schema step has not run since.`);
        return `t(${sections.indexOf(section)}, ${place})`;
      })
      .replace(DYNAMIC_IMPORT, (call, path: string) => {
        const places = needsOf(resolve(dirname(file), path))
          .filter((section) => section !== FIRST_SECTION && !needsOf(file).includes(section))
          .map((section) => sections.indexOf(section));
        return places.length > 0 ? `withSections(${call}, ${places})` : call;
      });
    return rewritten.includes('withSections(')
      ? `import { withSections } from ${JSON.stringify(RUNTIME)};${rewritten}`
      : rewritten;
  }

  return {
    name: 'messages',
    buildStart(): void {
      const late = needsOf(join(PLAYER, 'main.tsx')).filter((section) => section !== FIRST_SECTION);
      if (late.length > 0)
        throw new Error(`Code that loads first may use only "${FIRST_SECTION}", not "${late}".`);
    },
    transform: {
      order: 'pre',
      filter: { id: /[\\/]player[\\/].*\.tsx?$/ },
      handler: (source, id) =>
        isInPlayer(id) && resolve(id) !== RUNTIME ? rewrite(source, resolve(id)) : undefined,
    },
  };
}

/** The sections and phrases that a source file uses itself. A document's section has a loader of the same name. */
export function sectionsUsedBy(file: string): string[] {
  if (resolve(dirname(file)) === GENERATED) return [basename(file, '.js')];
  const source = playerSource(file);
  return [...namesIn(source, MESSAGE_USE), ...namesIn(source, PHRASES_USE)];
}

/** Which messages a compiled module holds. A language's own module has no section. */
export function messagesIn(file: string): { language: Language; section?: string } | undefined {
  const [tag, section] = basename(file, '.js').split('.');
  const language = resolve(dirname(file)) === GENERATED && languageAmong([tag]);
  return language ? { language, section } : undefined;
}

function isInPlayer(file: string): boolean {
  return resolve(file).startsWith(join(PLAYER, '/')) && /\.tsx?$/.test(file);
}

function playerSource(file: string): string {
  return isInPlayer(file) && resolve(file) !== RUNTIME ? readFileSync(file, 'utf8') : '';
}

function namesIn(source: string, pattern: RegExp): string[] {
  return [...source.matchAll(pattern)].map(([, name]) => name as string);
}
