import type { ErrorObject } from 'ajv';
import type { Fault, Finding } from '../diagnostic.ts';
import { validatePuzzle } from '../generated/puzzle.js';
import { allCodes, factsOf } from '../kinds/kinds.ts';
import { listOf, quote } from '../messages/wording.ts';
import { ALL_FIELDS, CLASSIC_KIND } from './fields.ts';
import type { Puzzle } from './puzzle.ts';
import { NEWEST_VERSION } from './version.ts';

const TYPES: Record<string, string> = { integer: 'a whole number', boolean: 'true or false' };

type Draft = Record<string, unknown>;

/** What is wrong with a puzzle as JSON, errors and warnings alike. Images are not looked at. */
export function checkPuzzle(puzzle: Puzzle): Finding<string>[] {
  return faultsOf({ ...puzzle }).map(findingOf);
}

export function findingOf({ code, message }: Fault): Finding<string> {
  return { severity: allCodes()[code]?.[0] ?? 'error', code, message };
}

/** The schema's faults, one a value, and then the kind's own. */
export function faultsOf(draft: Draft): Fault[] {
  validatePuzzle(draft);
  const errors = validatePuzzle.errors ?? [];
  const faults = new Map<string, Fault>();
  for (const error of errors) {
    const fault = explain(error, draft);
    if (!fault) continue;
    if (!faults.has(pathOf(fault))) faults.set(pathOf(fault), fault);
  }
  // A kind's checks rely on its types, language, numbers, lists and records, but not on other texts or single items.
  const isTyped = !errors.some(({ keyword }) => keyword === 'type');
  const isSound =
    isTyped &&
    [...faults.values()].every(({ key, index }) => {
      const type = ALL_FIELDS.get(key);
      return (
        (type === 'text' && key !== 'language') ||
        type === 'path' ||
        (index !== undefined && type !== 'records')
      );
    });
  const puzzle = draft as unknown as Puzzle;
  const own = isSound ? factsOf(puzzle.kind).faults(puzzle) : [];
  // A kind knows better than its schema what is wrong with an item of its list.
  for (const fault of own) if (ALL_FIELDS.get(fault.key) === 'list') faults.delete(pathOf(fault));
  return [...faults.values(), ...own.filter((fault) => !faults.has(pathOf(fault)))];
}

function pathOf({ key, index, field }: Fault): string {
  return `${key}/${index}/${field}`;
}

function explain(error: ErrorObject, draft: Draft): Fault | undefined {
  const { keyword, params } = error;
  if (keyword === 'if' || error.schemaPath.includes('/propertyNames/')) return undefined;
  const [, list = '', item] = error.instancePath.split('/');
  if (keyword === 'required' && item) {
    const field: string = params.missingProperty;
    const message = `This entry of "${list}" has no "${field}". Give it a line "${field}: …".`;
    return { key: list, index: Number(item), field, code: 'key-missing', message };
  }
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
  const path = error.instancePath.split('/').slice(1);
  const [key = '', item, field] = path;
  const index = item === undefined ? undefined : Number(item);
  const value = path.reduce<unknown>((parent, name) => (parent as Draft)[name], draft);
  const newKey = /\/dependencies\/([^/]+)/.exec(error.schemaPath)?.[1];
  if (newKey) {
    const message =
      newKey === 'kind'
        ? `A ${draft.kind} puzzle needs the line "version: ${error.params.limit}".`
        : `"${newKey}" needs the line "version: ${error.params.limit}". Change the version, or remove that key.`;
    return { key, code: 'value-invalid', message };
  }
  const itemName = key === 'tiles' ? `Tile ${Number(index) + 1}` : `Item ${Number(index) + 1} of "${key}"`;
  const subject = index === undefined || field ? `"${field ?? key}"` : itemName;
  const fitsExtended =
    draft.version === undefined && !faultsOf({ ...draft, version: NEWEST_VERSION }).some(isInvalid(key));
  const wayOut = fitsExtended ? ` Add the line "kind: ${CLASSIC_KIND}" to go past the classic limits.` : '';
  return {
    key,
    index,
    field,
    code: 'value-invalid',
    message: `${subject} ${demand(error, value)}.${wayOut}`,
  };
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
      if (!/^\/tiles\//.test(instancePath) && ALL_FIELDS.get(instancePath.slice(1)) !== 'path')
        return `cannot be ${given}`;
      return `must be a path inside the library with no ":" or control character, not ${given}`;
    default:
      return `must be ${TYPES[params.type] ?? `of type ${params.type}`}, not ${given}`;
  }
}
