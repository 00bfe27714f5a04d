import { readFileSync } from 'node:fs';
import { parse as parseMessage, type Token } from '@messageformat/parser';
import { parse } from 'yaml';
import { ALL_LANGUAGES, type Language } from '../../../../schema/messages/languages.ts';
import { packagePath } from '../../../package-path.ts';

/** What the three parts of a language's file are for is told at the top of `en.yaml`. */
export type Group = 'player' | 'phrases' | 'documents';

export type LanguageFile = Record<Group, Record<string, Record<string, string>>>;

export interface Message {
  key: string;
  texts: Record<Language, string>;
  /** The names of its values, and of those that any language counts or formats as a number. */
  values: string[];
  numbers: string[];
  hasTags: boolean;
}

export interface Section {
  group: Group;
  name: string;
  messages: Message[];
}

export const TAG = /<(\w+)>(.*?)<\/\1>/gs;

export function readLanguageFiles(): Record<Language, LanguageFile> {
  const read = (language: Language): LanguageFile =>
    parse(readFileSync(packagePath(`schema/messages/${language}.yaml`), 'utf8'), { schema: 'failsafe' });
  return Object.fromEntries(ALL_LANGUAGES.map((language) => [language, read(language)])) as never;
}

/** Every message in every language. Throws unless each language has just the messages, values and tags of English. */
export function sectionsOf(files: Record<Language, LanguageFile>): Section[] {
  const faults = ALL_LANGUAGES.flatMap((language) =>
    compare(flatten(files.en), flatten(files[language])).map((fault) => `${language}.yaml: ${fault}`),
  );
  if (faults.length > 0) throw new Error(`The messages do not match.\n${faults.join('\n')}`);

  return (Object.keys(files.en) as Group[]).flatMap((group) =>
    Object.entries(files.en[group]).map(([name, messages]) => ({
      group,
      name,
      messages: Object.keys(messages).map((key) => {
        const texts = ALL_LANGUAGES.map((language) => [language, files[language][group][name]?.[key]]);
        return messageOf(key, Object.fromEntries(texts));
      }),
    })),
  );
}

function messageOf(key: string, texts: Record<Language, string>): Message {
  const uses = Object.values(texts).flatMap((text) => usesIn(parseMessage(text)));
  return {
    key,
    texts,
    values: namesOf(uses),
    numbers: namesOf(uses.filter(({ isNumber }) => isNumber)),
    hasTags: texts.en.search(TAG) >= 0,
  };
}

function flatten(file: LanguageFile): Map<string, string> {
  return new Map(
    Object.entries(file).flatMap(([group, sections]) =>
      Object.entries(sections).flatMap(([section, messages]) =>
        Object.entries(messages).map(([key, text]) => [`${group}.${section}.${key}`, text] as const),
      ),
    ),
  );
}

function compare(english: Map<string, string>, other: Map<string, string>): string[] {
  const extra = [...other.keys()].filter((path) => !english.has(path));
  const faults = [...english].flatMap(([path, original]) => {
    const text = other.get(path);
    if (!text) return `${path} is missing.`;
    try {
      const [has, needs] = [placeholdersOf(text), placeholdersOf(original)];
      return has === needs ? [] : `${path} has ${has}, but the English has ${needs}.`;
    } catch (error) {
      return `${path} cannot be read: ${(error as Error).message}`;
    }
  });
  return [...faults, ...extra.map((path) => `${path} is not in en.yaml.`)];
}

function placeholdersOf(text: string): string {
  const values = namesOf(usesIn(parseMessage(text))).map((name) => `{${name}}`);
  const tags = [...new Set(text.match(/<\/?\w+>/g))].sort();
  return [...values, ...tags].join(' ') || 'no value or tag';
}

interface Use {
  name: string;
  isNumber: boolean;
}

function usesIn(tokens: Token[]): Use[] {
  return tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    const inside = 'cases' in token ? token.cases.flatMap((branch) => usesIn(branch.tokens)) : [];
    return [{ name: token.arg, isNumber: token.type !== 'argument' && token.type !== 'select' }, ...inside];
  });
}

function namesOf(uses: Use[]): string[] {
  return [...new Set(uses.map(({ name }) => name))].sort();
}
