import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse as parseMessage, type Token } from '@messageformat/parser';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { ALL_LANGUAGES, type Language, TAG_MARK } from '../../../schema/messages/languages.ts';
import { packagePath } from '../../package-path.ts';

/** `cli` is the English of an error for a terminal, where that differs from the page's. */
type Texts = Record<Language, string> & { cli?: string };
type Topic = Record<string, Texts>;
export type Catalogue = Record<string, Topic>;

const OUTPUT = packagePath('schema/generated/messages');
const TAG = /<(\w+)>(.*?)<\/\1>/gs;

/** Compiles a module for each language, one of the errors' English, and their types. */
export async function buildMessages(): Promise<void> {
  const { errors = {}, ...topics } = catalogueOf(readMessageFiles());
  const files: Record<string, string> = {
    'errors.js': compile(
      'en',
      mapValues(errors, ({ cli, en }) => cli ?? en),
    ),
    'errors.d.ts': `declare const errors: ${typeOf(errors, errorTypeOf)};\nexport default errors;\n`,
    'index.js': `export default { ${ALL_LANGUAGES.map((tag) => `${tag}: () => import('./${tag}.js')`)} };\n`,
    'index.d.ts': `import type { Language, Tagged } from '../../messages/languages.ts';
export interface Topics { ${Object.entries(topics).map(([name, topic]) => `${name}: ${typeOf(topic, messageTypeOf)}`)} }
declare const modules: Record<Language, () => Promise<{ default: object }>>;\nexport default modules;\n`,
  };
  for (const language of ALL_LANGUAGES) {
    // An error arrives with its English, so that language holds only those that a page words otherwise.
    const own = Object.entries(errors).filter(([, { cli }]) => cli || language !== 'en');
    const texts = mapValues({ ...topics, errors: Object.fromEntries(own) }, (topic) =>
      mapValues(topic, (message) => message[language].replace(TAG, `${TAG_MARK}$1${TAG_MARK}$2${TAG_MARK}`)),
    );
    files[`${language}.js`] = compile(language, texts);
  }
  await mkdir(OUTPUT, { recursive: true });
  await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(OUTPUT, name), text)));
}

export function readMessageFiles(): Record<string, Topic> {
  const paths = globSync('schema/**/messages/**/*.yaml', { cwd: packagePath('') }).sort();
  const read = (path: string): Topic =>
    parse(readFileSync(packagePath(path), 'utf8'), { schema: 'failsafe' });
  return Object.fromEntries(paths.map((path) => [path, read(path)]));
}

/** Gathers files by topic. Throws unless each language has every message, with the values and tags of English. */
export function catalogueOf(files: Record<string, Topic>): Catalogue {
  const catalogue: Catalogue = {};
  const faults: string[] = [];
  for (const [path, messages] of Object.entries(files)) {
    const name = path.includes('/errors/') ? 'errors' : basename(path, '.yaml');
    const topic = catalogue[name] ?? {};
    for (const [key, texts] of Object.entries(messages)) {
      const found = key in topic ? [`another file of the topic "${name}" has this key.`] : faultsOf(texts);
      faults.push(...found.map((fault) => `${path}: ${key}: ${fault}`));
    }
    catalogue[name] = { ...topic, ...messages };
  }
  if (faults.length > 0) throw new Error(`The messages have faults.\n${faults.join('\n')}`);
  return catalogue;
}

function faultsOf(texts: Texts): string[] {
  return ALL_LANGUAGES.flatMap((language) => {
    if (!texts[language]) return `${language} is missing.`;
    try {
      const [has, needs] = [placeholdersOf(texts[language]), placeholdersOf(texts.en)];
      return has === needs ? [] : `${language} has ${has}, but en has ${needs}.`;
    } catch (error) {
      return `${language} cannot be read: ${(error as Error).message}`;
    }
  });
}

function placeholdersOf(text: string): string {
  const values = [...valuesOf([text]).keys()].sort().map((name) => `{${name}}`);
  const tags = [...new Set(text.match(/<\/?\w+>/g))].sort();
  return [...values, ...tags].join(' ') || 'no value or tag';
}

/** The name of each value, and whether any of the texts takes it as a number. */
function valuesOf(texts: string[]): Map<string, boolean> {
  const values = new Map<string, boolean>();
  function visit(token: Token): void {
    if (!('arg' in token)) return;
    values.set(token.arg, values.get(token.arg) || isNumber(token));
    if ('cases' in token) token.cases.flatMap((branch) => branch.tokens).forEach(visit);
  }
  texts.flatMap((text) => parseMessage(text)).forEach(visit);
  return values;
}

function isNumber(token: Token): boolean {
  return (
    token.type === 'plural' ||
    token.type === 'selectordinal' ||
    (token.type === 'function' && token.key === 'number')
  );
}

function compile(language: Language, messages: Parameters<typeof compileModule>[1]): string {
  return compileModule(new MessageFormat(language === 'en' ? 'en-GB' : language), messages);
}

function typeOf(topic: Topic, typeOfOne: (texts: Texts) => string): string {
  const members = Object.entries(topic).map(
    ([key, texts]) => `/** ${texts.en} */\n${key}: ${typeOfOne(texts)};`,
  );
  return `{\n${members.join('\n')}\n}`;
}

function messageTypeOf(texts: Texts): string {
  const parameter = parameterOf(texts, 'string | number | boolean');
  const result = texts.en.search(TAG) >= 0 ? 'Tagged' : 'string';
  return parameter ? `(${parameter}) => ${result}` : result;
}

function errorTypeOf(texts: Texts): string {
  return `(${parameterOf(texts, 'string | number | boolean | { code: string; message: string }')}) => string`;
}

function parameterOf(texts: Texts, anyValue: string): string {
  const values = [...valuesOf(Object.values(texts))];
  const members = values.map(([name, isNumber]) => `${name}: ${isNumber ? 'number' : anyValue}`);
  return members.length > 0 ? `values: { ${members.join('; ')} }` : '';
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
