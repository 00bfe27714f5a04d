// The keys of a manifest that describe the collection, and those that make it a hunt.
import { isMap, type Node } from 'yaml';
import { type About, answerDigest, foldAnswer, SCHEMES, type Theme } from '../../schema/api/collection.ts';
import { listOf, quote } from '../../schema/messages/wording.ts';
import { sha256 } from '../system/sha256.ts';
import type { Fields, YamlFile } from './yaml-file.ts';

export const ABOUT_KEYS = ['title', 'author', 'message', 'sequence', 'url', 'searchable', 'theme'];
const THEME_KEYS = ['color', 'logo', 'scheme'];

/** In characters. */
export const MAX_LENGTHS = { title: 200, author: 200, message: 2000, answer: 200 };

export function readAbout(file: YamlFile, top: Fields): About {
  const [title, author, message, sequence, url, searchable, theme] = ABOUT_KEYS.map(
    (key) => top.get(key)?.value,
  );
  return {
    title: title && readLimited(file, 'title', title),
    author: author && readLimited(file, 'author', author),
    message: message && readLimited(file, 'message', message),
    sequence: sequence && file.readBoolean('sequence', sequence),
    url: url && file.readText('url', url),
    searchable: searchable && file.readBoolean('searchable', searchable),
    theme: theme && readTheme(file, theme),
  };
}

/** Gives its digest, so that the answer itself goes no further than the manifest. */
export function readAnswer(file: YamlFile, node: Node): string | undefined {
  const answer = readLimited(file, 'answer', node);
  if (answer === undefined) return undefined;
  if (foldAnswer(answer)) return answerDigest(answer, sha256);
  return file.report(
    node,
    'value-invalid',
    '"answer" needs a letter or a digit, since punctuation is ignored.',
  );
}

function readLimited(file: YamlFile, name: keyof typeof MAX_LENGTHS, node: Node): string | undefined {
  const text = file.readText(name, node)?.trim() || undefined;
  if ([...(text ?? '')].length <= MAX_LENGTHS[name]) return text;
  return file.report(node, 'value-invalid', `"${name}" is limited to ${MAX_LENGTHS[name]} characters.`);
}

function readTheme(file: YamlFile, node: Node): Theme | undefined {
  if (!isMap(node))
    return file.report(node, 'value-invalid', '"theme" must hold keys, as in { color: "#b00020" }.');
  const fields = file.fieldsOf(node, THEME_KEYS);
  const [color, logo, scheme] = THEME_KEYS.map((key) => fields.get(key)?.value);
  return {
    color: color && file.readText('color', color),
    logo: logo && file.readText('logo', logo),
    scheme: scheme && readScheme(file, scheme),
  };
}

function readScheme(file: YamlFile, node: Node): Theme['scheme'] {
  const text = file.textOf(node) ?? '';
  return (
    SCHEMES.find((scheme) => scheme === text.toLowerCase()) ??
    file.report(node, 'value-invalid', `"scheme" must be ${listOf(SCHEMES, 'or')}, not ${quote(text)}.`)
  );
}
