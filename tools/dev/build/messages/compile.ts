import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';
import { ALL_LANGUAGES, type Language } from '../../../../schema/messages/languages.ts';
import { TAG_MARK } from '../../../../schema/messages/runtime.ts';
import { type Message, readLanguageFiles, type Section, sectionsOf, TAG } from './catalogue.ts';
import { FIRST_SECTION, GENERATED, KEYS_FILE } from './plugin.ts';

/** The phrases that the first screen shows. */
const FIRST_PHRASES = 'names';
/** The phrases that the server words, and sends with their keys as codes. */
const CODED_PHRASES = 'refusals';

/** Compiles each language to plain strings and functions, a module for each section, and writes their types. */
export async function buildMessages(): Promise<void> {
  const sections = sectionsOf(readLanguageFiles());
  const [player, phrases, documents] = ['player', 'phrases', 'documents'].map((wanted) =>
    sections.filter(({ group }) => group === wanted),
  ) as [Section[], Section[], Section[]];
  const files = new Map<string, string>();
  /** `name.js` and its types. */
  function add(name: string, language: Language, value: string, type?: string): void {
    const imports = `import ${HELPERS} from '@messageformat/runtime';\n`;
    files.set(`${name}.js`, `${imports}${pluralRuleFor(language, value)}export default ${value};\n`);
    if (type)
      files.set(`${name}.d.ts`, `${TYPE_IMPORTS}declare const value: ${type};\nexport default value;\n`);
  }

  for (const language of ALL_LANGUAGES) {
    const part = (section: Section): string => {
      const list = section.group === 'player' ? listOf(section, language) : phrasesOf(section, language);
      const value = `(${HELPERS}) => ${list}`;
      if ([FIRST_SECTION, FIRST_PHRASES].includes(section.name)) return `async () => ({ default: ${value} })`;
      add(`${language}.${section.name}`, language, value);
      return `() => import('./${language}.${section.name}.js')`;
    };
    const phrasebooks =
      language === 'en' ? [] : phrases.map((section) => `${section.name}: ${part(section)}`);
    add(language, language, `{ sections: [${player.map(part)}], phrases: { ${phrasebooks} } }`);
    for (const section of documents)
      add(`${language}.${section.name}`, language, objectOf(section, language));
  }

  const loaderOf = (type: string): string => `() => Promise<{ default: ${type} }>`;
  const byLanguage = (suffix: string): string =>
    `{ ${ALL_LANGUAGES.map((language) => `${language}: () => import('./${language}${suffix}.js')`)} }`;
  const phraseNames = phrases.map(({ name }) => `'${name}'`).join(' | ');
  const parts = `{ sections: Compiled<unknown[]>[]; phrases: { [Name in ${phraseNames}]?: Compiled<Phrase[]> } }`;
  add('languages', 'en', byLanguage(''), `Record<Language, ${loaderOf(parts)}>`);
  for (const section of documents) {
    add(section.name, 'en', byLanguage(`.${section.name}`), `Record<Language, ${loaderOf(typeOf(section))}>`);
  }
  for (const section of phrases.filter(({ name }) => name === CODED_PHRASES)) {
    add(section.name, 'en', objectOf(section, 'en'), typeOf(section));
  }
  const everySection = (write: (section: Section) => string): string =>
    `{ ${player.map((section) => `${section.name}: ${write(section)}`)} }`;
  add(
    'english',
    'en',
    everySection((section) => objectOf(section, 'en')),
    everySection(typeOf),
  );
  const keys = player.map(({ name, messages }) => [name, messages.map(({ key }) => key)]);
  files.set(KEYS_FILE, JSON.stringify(Object.fromEntries(keys)));

  await mkdir(GENERATED, { recursive: true });
  await Promise.all([...files].map(([name, text]) => writeFile(join(GENERATED, name), text)));
}

const HELPERS = '{ number, plural, select }';
const TYPE_IMPORTS = `import type { Language } from '../../messages/languages.ts';
import type { Compiled, Phrase, Tagged } from '../../messages/runtime.ts';
`;

/** The compiler calls a language's plural rule by the language's tag. */
function pluralRuleFor(language: Language, source: string): string {
  const rule = `const ${language} = (count) => new Intl.PluralRules('${language}').select(count);\n`;
  return source.includes('plural(') ? rule : '';
}

/** A string, or a function of the message's values. */
function sourceOf(message: Message, language: Language): string {
  const { key, texts, values } = message;
  const text = texts[language].replace(TAG, `${TAG_MARK}$1${TAG_MARK}$2${TAG_MARK}`);
  try {
    const compiled = new MessageFormat(language).compile(text);
    return values.length > 0 ? withPlainValues(String(compiled), message) : JSON.stringify(compiled());
  } catch (error) {
    throw new Error(`${language}.yaml: ${key}: ${(error as Error).message}`);
  }
}

/** Takes the tags' mark out of a message's values, so that a user's text cannot become an element. */
function withPlainValues(source: string, { values, numbers, hasTags }: Message): string {
  const plain = values
    .filter((name) => hasTags && !numbers.includes(name))
    .map((name) => `${name}: String(d.${name}).replaceAll(${JSON.stringify(TAG_MARK)}, '')`);
  return plain.length > 0 ? `(d) => (${source})({ ...d, ${plain} })` : source;
}

function listOf({ messages }: Section, language: Language): string {
  return `[${messages.map((message) => sourceOf(message, language)).join(',\n')}]`;
}

function objectOf({ messages }: Section, language: Language): string {
  return `{${messages.map((message) => `${message.key}: ${sourceOf(message, language)}`).join(',\n')}}`;
}

function phrasesOf({ name, messages }: Section, language: Language): string {
  const phrases = messages.map((message) => {
    const numbers = JSON.stringify(message.numbers);
    const rest = name === CODED_PHRASES ? [numbers, `'${message.key}'`] : numbers === '[]' ? [] : [numbers];
    return `[${[patternOf(message), sourceOf(message, language), ...rest]}]`;
  });
  return `[${phrases.join(',\n')}]`;
}

/** What matches the English of a phrase, whatever its values. */
function patternOf({ key, texts, numbers }: Message): RegExp {
  const seen = new Set<string>();
  const parts = parse(texts.en).map((token) => {
    if (token.type === 'content') return token.value.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    if ('cases' in token) throw new Error(`en.yaml: ${key}: give each case of a phrase a key of its own.`);
    if (seen.has(token.arg)) return `\\k<${token.arg}>`;
    seen.add(token.arg);
    return `(?<${token.arg}>${numbers.includes(token.arg) ? '[\\d,.]+' : '.+?'})`;
  });
  return new RegExp(`^${parts.join('')}$`);
}

function typeOf({ messages }: Section): string {
  const members = messages.map(({ key, texts, values, numbers, hasTags }) => {
    const result = hasTags ? 'Tagged' : 'string';
    const typed = values.map(
      (name) => `${name}: ${numbers.includes(name) ? 'number' : 'string | number | boolean'}`,
    );
    const type = values.length > 0 ? `(values: { ${typed.join('; ')} }) => ${result}` : result;
    return `/** ${texts.en} */\nreadonly ${key}: ${type};`;
  });
  return `{\n${members.join('\n')}\n}`;
}
