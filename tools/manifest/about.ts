// The keys of a manifest that describe the collection, and those that make it a hunt.

import { relative, resolve, sep } from 'node:path';
import { isMap, type Node } from 'yaml';
import { type About, answerDigest, MAX_LENGTHS, SCHEMES, type Theme } from '../../schema/api/collection.ts';
import { InputError } from '../../schema/errors.ts';
import { foldAnswer } from '../../schema/lists/alphabet.ts';
import { listOf, quote } from '../../schema/messages/wording.ts';
import { sha256 } from '../system/sha256.ts';
import type { Fields, YamlFile } from './yaml-file.ts';

export const ABOUT_KEYS = ['title', 'author', 'message', 'sequence', 'url', 'searchable', 'theme'];
const THEME_KEYS = ['color', 'logo', 'scheme'];

export async function readAbout(file: YamlFile, top: Fields, library: string): Promise<About> {
  const [title, author, message, sequence, url, searchable, theme] = ABOUT_KEYS.map(
    (key) => top.get(key)?.value,
  );
  return {
    title: title && readLimited(file, 'title', title),
    author: author && readLimited(file, 'author', author),
    message: message && readLimited(file, 'message', message),
    sequence: sequence && file.readBoolean('sequence', sequence),
    url: url && readUrl(file, url),
    searchable: searchable && file.readBoolean('searchable', searchable),
    theme: theme && (await readTheme(file, theme, library)),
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

/** What `siteUrlOf` takes, for a message. */
export const SITE_URL =
  'a whole web address with no "?", "#" or password, such as https://example.org/puzzles/';

/** A site's address as its pages give it, with a closing slash. Undefined for any text that is not one. */
export function siteUrlOf(typed: string): string | undefined {
  if (!/^\s*https?:\/\/[^/]/i.test(typed) || !URL.canParse(typed)) return undefined;
  const { origin, pathname, search, hash, username, password } = new URL(typed);
  if (search || hash || username || password) return undefined;
  return origin + pathname.replace(/(\/index\.html|\/)?$/, '/');
}

function readUrl(file: YamlFile, node: Node): string | undefined {
  const text = file.readText('url', node);
  if (text === undefined) return undefined;
  return (
    siteUrlOf(text) ?? file.report(node, 'value-invalid', `"url" must be ${SITE_URL}, not ${quote(text)}.`)
  );
}

async function readTheme(file: YamlFile, node: Node, library: string): Promise<Theme | undefined> {
  if (!isMap(node))
    return file.report(node, 'value-invalid', '"theme" must hold keys, as in { color: "#b00020" }.');
  const fields = file.fieldsOf(node, THEME_KEYS);
  const [color, logo, scheme] = THEME_KEYS.map((key) => fields.get(key)?.value);
  return {
    color: color && (await readColour(file, color)),
    logo: logo && (await readLogoPath(file, logo, library)),
    scheme: scheme && readScheme(file, scheme),
  };
}

/** Takes any colour of CSS. */
async function readColour(file: YamlFile, node: Node): Promise<string | undefined> {
  const { clampChroma, formatHex, parse } = await import('culori');
  const text = file.textOf(node)?.trim() ?? '';
  const colour = parse(text.toLowerCase());
  if (colour && (colour.alpha ?? 1) === 1) return formatHex(clampChroma(colour, 'oklch'));
  const message = `"color" must be a solid colour in quotes, such as "#b00020" or "navy", not ${quote(text)}.`;
  return file.report(node, 'value-invalid', message);
}

async function readLogoPath(file: YamlFile, node: Node, library: string): Promise<string | undefined> {
  const typed = file.readPath('logo', node)?.replaceAll('\\', '/');
  if (typed === undefined) return undefined;
  if (/^https?:\/\//i.test(typed))
    return file.report(
      node,
      'source-missing',
      `${quote(typed)} is a web address. Download it, and name that file.`,
    );
  try {
    await (await import('../picture/branding.ts')).checkLogo(library, typed);
    return relative(library, resolve(library, typed)).replaceAll(sep, '/');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return file.report(
      node,
      error.code === 'logoMissing' ? 'source-missing' : 'source-unusable',
      error.message,
    );
  }
}

function readScheme(file: YamlFile, node: Node): Theme['scheme'] {
  const text = file.textOf(node) ?? '';
  return (
    SCHEMES.find((scheme) => scheme === text.toLowerCase()) ??
    file.report(node, 'value-invalid', `"scheme" must be ${listOf(SCHEMES, 'or')}, not ${quote(text)}.`)
  );
}
