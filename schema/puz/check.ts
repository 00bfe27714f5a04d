import type { ErrorObject } from 'ajv';
import { validatePuzzle } from '../generated/puzzle.js';
import { factsOf } from '../kinds/kinds.ts';
import { listOf, quote } from '../messages/wording.ts';
import { type Fault, type Finding, finding } from './diagnostic.ts';
import { ALL_FIELDS, CLASSIC_KIND } from './fields.ts';
import type { Puzzle } from './puzzle.ts';
import { NEWEST_VERSION } from './version.ts';

const TYPES: Record<string, string> = { integer: 'a whole number', boolean: 'true or false' };

type Draft = Record<string, unknown>;

/** What is wrong with a puzzle as JSON, errors and warnings alike. Images are not looked at. */
export function checkPuzzle(puzzle: Puzzle): Finding[] {
  return faultsOf({ ...puzzle }).map(({ code, message }) => finding(code, message));
}

/** The schema's faults, one a value, and then the kind's own. */
export function faultsOf(draft: Draft): Fault[] {
  validatePuzzle(draft);
  const faults = new Map<string, Fault>();
  for (const error of validatePuzzle.errors ?? []) {
    const fault = explain(error, draft);
    if (!fault) continue;
    const place = `${fault.key}/${fault.index}`;
    if (!faults.has(place)) faults.set(place, fault);
  }
  // A kind's checks rely on its numbers and lists, but not on its texts or on single items.
  const isSound = [...faults.values()].every(
    ({ key, index }) =>
      index !== undefined || ALL_FIELDS.get(key) === 'text' || ALL_FIELDS.get(key) === 'path',
  );
  const puzzle = draft as unknown as Puzzle;
  const own = isSound ? factsOf(puzzle.kind).faults(puzzle) : [];
  return [...faults.values(), ...own.filter(({ key, index }) => !faults.has(`${key}/${index}`))];
}

function explain(error: ErrorObject, draft: Draft): Fault | undefined {
  const { keyword, params } = error;
  if (keyword === 'if' || error.schemaPath.includes('/propertyNames/')) return undefined;
  if (keyword === 'required') {
    const key: string = params.missingProperty;
    return { key, code: 'key-missing', message: `"${key}" is missing. Add a line that starts "${key}:".` };
  }
  if (keyword === 'additionalProperties') {
    const key: string = params.additionalProperty;
    return { key, code: 'key-unknown', message: `${quote(key)} is not a key of a ${draft.kind} puzzle.` };
  }
  if (keyword === 'propertyNames') {
    const key: string = params.propertyName;
    return { key, code: 'needs-kind', message: needsKind(key, [CLASSIC_KIND]) };
  }
  return explainValue(error, draft);
}

export function needsKind(key: string, kinds: readonly string[]): string {
  const lines = kinds.map((kind) => `"kind: ${kind}"`);
  return `A classic puzzle has no ${quote(key)}. Add the line ${listOf(lines, 'or')}, or remove this one.`;
}

function explainValue(error: ErrorObject, draft: Draft): Fault {
  const [, key = '', item] = error.instancePath.split('/');
  const index = item === undefined ? undefined : Number(item);
  const value = index === undefined ? draft[key] : (draft[key] as unknown[])[index];
  if (index !== undefined && ALL_FIELDS.get(key) === 'list') {
    const message = `${quote(value)} cannot be played: a word is 3 to 30 letters from a to z. For other letters, add a line such as "language: de".`;
    return { key, index, code: 'word-unusable', message };
  }
  const newKey = /\/dependencies\/([^/]+)/.exec(error.schemaPath)?.[1];
  if (newKey) {
    const message = `"${newKey}" needs the line "version: ${error.params.limit}". Change the version, or remove that key.`;
    return { key, code: 'value-invalid', message };
  }
  const subject = index === undefined ? `"${key}"` : `Tile ${index + 1}`;
  const fitsExtended =
    draft.version === undefined && !faultsOf({ ...draft, version: NEWEST_VERSION }).some(isInvalid(key));
  const wayOut = fitsExtended ? ` Add the line "kind: ${CLASSIC_KIND}" to go past the classic limits.` : '';
  return { key, index, code: 'value-invalid', message: `${subject} ${demand(error, value)}.${wayOut}` };
}

export function isInvalid(key: string): (fault: Fault) => boolean {
  return (fault) => fault.key === key && (fault.code === 'value-invalid' || fault.code === 'key-missing');
}

function demand({ keyword, params, instancePath }: ErrorObject, value: unknown): string {
  const given = typeof value === 'number' ? value : quote(value);
  switch (keyword) {
    case 'enum':
      return `must be ${listOf(params.allowedValues, 'or')}, not ${given}`;
    case 'const':
      return `must be ${params.allowedValue}, not ${given}`;
    case 'minimum':
      return `must be at least ${params.limit}, not ${given}`;
    case 'maximum':
      return `must be at most ${params.limit}, not ${given}`;
    case 'maxLength':
      return `is too long: the limit is ${params.limit} characters`;
    case 'maxItems':
      return `has too many entries: the limit is ${params.limit}`;
    case 'minLength':
    case 'minItems':
      return 'must not be empty';
    case 'pattern':
      if (instancePath === '/language') return `must be a code such as "es" or "pt-BR", not ${given}`;
      return `must be a path inside the library with no ":" or control character, not ${given}`;
    default:
      return `must be ${TYPES[params.type] ?? `of type ${params.type}`}, not ${given}`;
  }
}
