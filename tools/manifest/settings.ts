import { isMap, isScalar, isSeq, type Node } from 'yaml';
import type { Conditions } from '../../schema/api/collection.ts';
import { UsageError } from '../../schema/errors.ts';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import type { OptionsOf } from '../../schema/make/maker.ts';
import { ALL_OPTIONS, meaningsOf, optionSchemasOf } from '../../schema/make/option-schemas.ts';
import { choice } from '../../schema/make/option-text.ts';
import { readOptions } from '../../schema/make/options.ts';
import { kindsFitting } from '../../schema/make/recipe.ts';
import { didYouMean, listOf, nearest, quote } from '../../schema/messages/wording.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { readAnswer } from './about.ts';
import type { Fields, YamlFile } from './yaml-file.ts';

/** What `defaults` may hold. An entry may hold these too. */
export const SETTING_KEYS = ['kind', 'opens', ...ALL_OPTIONS.keys()];

export interface Settings extends Conditions {
  kind: Kind;
  options: OptionsOf;
}

/**
 * Reads an entry's keys over the defaults, and reports every fault. Defaults that do not fit its kind are passed
 * over, and a key with no value turns its default off. Undefined when even the kind is unknown.
 * `kinds` are those that take its source, with the usual one first.
 */
export async function readSettings(
  file: YamlFile,
  own: Fields,
  defaults: Fields,
  kinds: readonly Kind[],
): Promise<Settings | undefined> {
  const all = new Map([...defaults, ...own]);
  const kind = kindOf(file, own, all, kinds);
  const opens = readDay(file, all.get('opens')?.value);
  const answerNode = all.get('answer')?.value;
  const answer = answerNode && readAnswer(file, answerNode);
  if (!kind) return undefined;
  const fitting = optionSchemasOf(kind);
  const given: Record<string, unknown> = {};
  for (const [name, { value }] of all) {
    const isMeant = own.has(name)
      ? ALL_OPTIONS.has(name)
      : fitting.has(name) && !isForOthers(kind, name, value && file.textOf(value));
    if (value && isMeant) given[name] = readValue(file, name, value);
  }
  // `readOptions` stops at the first fault, so that option is left out and the rest are read again.
  for (;;) {
    const options = await attempt(kind, given);
    if (typeof options !== 'string') return { kind, options, opens, answer };
    const name = await findCause(kind, given, options);
    const field = all.get(name);
    if (!field?.value) throw new UsageError('badOption', options);
    if (fitting.has(name)) file.report(field.value, 'value-invalid', withKeysForFlags(options));
    else file.report(field.key, 'key-unknown', withKeysForFlags(options));
    delete given[name];
  }
}

/** Whether a default is a choice that only other kinds offer under that name, such as a level of theirs. */
function isForOthers(kind: Kind, name: string, text: string | undefined): boolean {
  const offering = meaningsOf(name).filter(({ schema }) => schema.enum?.includes(text?.toLowerCase()));
  return offering.length > 0 && !offering.some(({ kinds }) => kinds.includes(kind));
}

/** The options, or why they are refused. */
function attempt(kind: Kind, given: Record<string, unknown>): Promise<OptionsOf | string> {
  return readOptions(kind, given).catch((error: unknown) => {
    if (error instanceof UsageError) return error.message;
    throw error;
  });
}

/** The option that a refusal names first, or else one without which it goes away. */
async function findCause(kind: Kind, given: Record<string, unknown>, refusal: string): Promise<string> {
  const named = refusal.match(/^--([\w-]+)/)?.[1];
  if (named && Object.hasOwn(given, named)) return named;
  for (const name of Object.keys(given)) {
    if ((await attempt(kind, { ...given, [name]: undefined })) !== refusal) return name;
  }
  return '';
}

/** The makers speak of `--grid`, which a manifest calls "grid". */
export function withKeysForFlags(message: string): string {
  return message
    .replace(new RegExp(`--kind (${KINDS.join('|')})`, 'g'), '"kind: $1"')
    .replace(/(?<=^|\s)--([a-z-]+)/g, (flag, name: string) => {
      if (ALL_OPTIONS.get(name)?.type === 'boolean' && !message.startsWith(flag)) return `"${name}: true"`;
      return name === 'name' || SETTING_KEYS.includes(name) ? `"${name}"` : flag;
    });
}

function readValue(file: YamlFile, name: string, node: Node): unknown {
  const { type, 'x-text': reader } = ALL_OPTIONS.get(name) ?? {};
  if (type === 'string') return file.readText(name, node);
  if (type === 'boolean') return file.readBoolean(name, node);
  if (isScalar(node)) return reader ? file.textOf(node) : node.value;
  if (isSeq(node)) return String(file.itemsOf(node).map((item) => file.textOf(item)));
  const parts = [...file.fieldsOf(node)].map(([part, { value }]) => [part, isScalar(value) && value.value]);
  return isMap(node) ? Object.fromEntries(parts) : undefined;
}

/** An entry's own kind stands. Otherwise its source and its own keys choose, and a default kind goes first. */
function kindOf(file: YamlFile, own: Fields, all: Fields, kinds: readonly Kind[]): Kind | undefined {
  const node = all.get('kind')?.value;
  const named = node && readKind(file, node);
  if (node && (own.has('kind') || !named)) return named;
  const candidates = [...kinds.filter((kind) => kind === named), ...kinds];
  const keys = Object.fromEntries([...own].map(([name, { value }]) => [name, value]));
  // Where the keys clash, each that does not fit is reported in its place.
  return kindsFitting(candidates, keys)[0] ?? candidates[0];
}

function readKind(file: YamlFile, node: Node): Kind | undefined {
  const text = file.textOf(node) ?? '';
  try {
    return choice(text, KINDS, (kind) => factsOf(kind).aliases ?? []);
  } catch {
    const message = `"kind" must be ${listOf(KINDS, 'or')}, not ${quote(text)}.`;
    return file.report(node, 'value-invalid', message + didYouMean(nearest(text, KINDS)));
  }
}

function readDay(file: YamlFile, node: Node | undefined): string | undefined {
  if (!node) return undefined;
  const text = file.textOf(node) ?? '';
  if (isDay(text)) return text;
  const message = `"opens" must be a day of the calendar as YYYY-MM-DD, such as 2026-12-01, not ${quote(text)}.`;
  return file.report(node, 'value-invalid', message);
}

export function isDay(text: string): boolean {
  // A day that does not exist either rolls over into the next month or has no JSON.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
