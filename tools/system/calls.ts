// What the functions of the public API share.
import { setImmediate } from 'node:timers/promises';
import { UsageError } from '../../schema/errors.ts';

export interface WorkOptions {
  /** Stops the work, which then rejects with the signal's reason and leaves nothing half-written. */
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
}

const TYPES = {
  'a path': (value: unknown) => typeof value === 'string' && value !== '' && !value.includes('\0'),
  'a list of paths': (value: unknown) =>
    Array.isArray(value) && value.every((path) => typeof path === 'string'),
  'a list of one or more paths': (value: unknown) =>
    Array.isArray(value) && value.length > 0 && value.every((path) => typeof path === 'string'),
  'a string': (value: unknown) => typeof value === 'string',
  'a number': (value: unknown) => typeof value === 'number',
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a function': (value: unknown) => typeof value === 'function',
  'an AbortSignal': (value: unknown) => value instanceof AbortSignal,
  'an object': (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

type Type = keyof typeof TYPES;

export const WORK_OPTIONS = { signal: 'an AbortSignal', onProgress: 'a function' } as const;

/** A caller in JavaScript has no compiler to check its arguments. */
export function checkArgument(name: string, value: unknown, type: Type): void {
  if (!TYPES[type](value)) throw new UsageError('badArgument', `"${name}" must be ${type}.`);
}

/** Any option may be left out. An unknown one is refused, so that a typo is not ignored. */
export function checkOptions(options: object, types: Record<string, Type>): void {
  checkArgument('options', options, 'an object');
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name))
      throw new UsageError(
        'unknownOption',
        `There is no option "${name}". Choose from ${Object.keys(types).join(', ')}.`,
      );
    if (value !== undefined) checkArgument(name, value, types[name] as Type);
  }
}

/** Works through the items in turn. Between them the event loop runs, or nothing could fire the signal. */
export async function forEachWithProgress<Item>(
  items: readonly Item[],
  { signal, onProgress }: WorkOptions,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    await setImmediate();
    signal?.throwIfAborted();
    await work(item);
    onProgress?.({ done: index + 1, total: items.length });
  }
}
