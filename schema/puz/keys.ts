import { type Diagnostic, diagnostic } from '../diagnostic.ts';
import { KINDS } from '../kinds/kinds.ts';
import { didYouMean, listOf, nearest, quote } from '../messages/wording.ts';
import { needsKind } from './check.ts';
import { type Entry, isTileKey, readItems, readValue } from './entries.ts';
import { ALL_FIELDS, CLASSIC_KEYS, CLASSIC_KIND, fieldsOf, MAX_TILES } from './fields.ts';
import type { Kind } from './puzzle.ts';
import { readInteger } from './scalar.ts';
import { NEWEST_VERSION } from './version.ts';

export interface Keys {
  kind: Kind;
  isClassic: boolean;
  /** Only keys that the kind has. A mistyped key stands in for the one meant, so one slip is one error. */
  entries: Map<string, Entry>;
}

/** Other words for our keys, too unlike them to be found as slips. */
const SYNONYMS = new Map([
  ['type', 'kind'],
  ['thumb', 'thumbnail'],
  ['picture', 'image'],
  ['cols', 'columns'],
  ['num', 'number'],
  ['count', 'number'],
]);

/** Settles the kind and which entry gives each key. Undefined when the file cannot be read any further. */
export function readKeys(typed: readonly Entry[], diagnostics: Diagnostic[]): Keys | undefined {
  const entries = firstOfEachKey(typed.flatMap(expandTileList), diagnostics);
  if (isNewer(entries.get('version'), diagnostics)) return undefined;
  const kindEntry = entries.get('kind') ?? [...entries.values()].find(({ key }) => keyMeant(key) === 'kind');
  const kind = kindEntry ? readKind(kindEntry, diagnostics) : CLASSIC_KIND;
  if (!kind) return undefined;

  const fields = fieldsOf(kind);
  const isClassic = !kindEntry;
  const allowed = (isClassic ? CLASSIC_KEYS : [...fields.keys()]).filter((key) => key !== 'tiles');
  for (const [key, entry] of [...entries]) {
    if (isTileKey(key) ? fields.has('tiles') : allowed.includes(key)) continue;
    entries.delete(key);
    const kindsWithKey = KINDS.filter((other) => fieldsOf(other).has(key));
    if (isClassic && kindsWithKey.length > 0) {
      const choices = kindsWithKey.includes(kind) ? [kind] : kindsWithKey;
      diagnostics.push(diagnostic(entry.at, 'needs-kind', needsKind(key, choices)));
      continue;
    }
    const meant = keyMeant(key);
    const guess = meant && fields.has(meant) ? meant : undefined;
    const help = didYouMean(guess) || ` Its keys are ${listOf(allowed, 'and')}.`;
    diagnostics.push(
      diagnostic(entry.at, 'key-unknown', `A ${kind} puzzle has no key ${quote(key)}.${help}`),
    );
    if (guess && allowed.includes(guess) && !entries.has(guess)) entries.set(guess, entry);
  }
  return { kind, isClassic, entries };
}

function keyMeant(key: string): string | undefined {
  return SYNONYMS.get(key) ?? nearest(key, ALL_FIELDS.keys());
}

/** Someone who has seen the JSON may write `tiles:` and a list. */
export function expandTileList(entry: Entry): Entry[] {
  if (entry.key !== 'tiles') return [entry];
  const items = readItems(entry);
  if (items.length === 1 && readInteger(entry.value.text) !== undefined) return [{ ...entry, key: 'number' }];
  // One too many is enough to be told of.
  return items
    .slice(0, MAX_TILES + 1)
    .map((item, index) => ({ key: String(index + 1), at: item, value: item, continued: [] }));
}

function firstOfEachKey(typed: readonly Entry[], diagnostics: Diagnostic[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const entry of typed) {
    const first = entries.get(entry.key);
    if (!first) {
      entries.set(entry.key, entry);
      continue;
    }
    const subject = isTileKey(entry.key) ? `Tile ${entry.key}` : quote(entry.key);
    const message = `${subject} is given twice, here and on line ${first.at.line}. Keep one.`;
    diagnostics.push(diagnostic(entry.at, 'key-twice', message));
  }
  return entries;
}

/** A newer file may have kinds and keys that we do not know, so nothing else is said of it. */
function isNewer(entry: Entry | undefined, diagnostics: Diagnostic[]): boolean {
  const version = entry && readInteger(readValue(entry, 'integer').text);
  if (!entry || version === undefined || version <= NEWEST_VERSION) return false;
  const message = `This file is version ${version}, newer than the ${NEWEST_VERSION} read here: update puzzle-tools.`;
  diagnostics.splice(0, diagnostics.length, diagnostic(entry.value, 'version-newer', message));
  return true;
}

function readKind(entry: Entry, diagnostics: Diagnostic[]): Kind | undefined {
  const { text } = readValue(entry, 'keyword');
  const typed = text.normalize('NFKC').toLowerCase();
  const kind = nearest(typed, KINDS);
  if (kind !== typed) {
    const message = `"kind" must be ${listOf(KINDS, 'or')}, not ${quote(text)}.${didYouMean(kind)}`;
    diagnostics.push(diagnostic(entry.value, 'value-invalid', message));
  }
  return kind;
}
