import { factsOf } from '../kinds/kinds.ts';
import type { Pair } from '../lists/rows.ts';
import { quote } from '../messages/wording.ts';
import { fieldsOf } from '../puz/fields.ts';
import type { Kind, Puzzle } from '../puz/puzzle.ts';
import { versioned } from '../puz/version.ts';
import type { Source } from '../source.ts';
import type { Editing, Existing, Maker, OptionsOf, Revised } from './maker.ts';
import { meaningsOf, optionSchemasOf } from './option-schemas.ts';
import { readOptions } from './options.ts';
import type { Order, Result } from './recipe.ts';

/** Options of any kind, by name. */
export type Settings = Record<string, unknown>;

export interface Edit {
  name?: string;
  kind?: Kind;
  source?: Source;
  /** Options as people type them. Null clears one. */
  changes: Settings;
  /** Whether a crop among `changes` is in shares of the picture, as a page gives it. */
  cropIsInShares?: boolean;
}

/** Runs a kind's maker. A server does that in another process. */
export type MakeAgain = (order: Order) => Promise<Result>;

export interface Revision {
  /** All of the puzzle's options after the edit, for its maker. */
  options: OptionsOf;
  /** Of those, the ones to remember: not what the maker chose by itself. */
  asked: OptionsOf;
  /** The options whose values change. */
  changed: string[];
  /** The result, unless the maker must make it again from the source. */
  revised: Revised | undefined;
}

/** A puzzle's options as they stand. What its file shows wins over what is remembered, since anyone may edit that. */
export function settingsOf(existing: Existing, { editing }: Maker): Settings {
  const { puzzle, asked } = existing;
  const values: Settings = { ...puzzle };
  const keys = keyOptions(puzzle.kind, editing).map((name) => [name, values[name]]);
  return pick({ ...asked, ...Object.fromEntries(keys), ...editing.shown(existing) }, () => true);
}

/**
 * Works out an edit. `changes` are options as people type them; null, false or a blank text clears one.
 * `maker` is that of the puzzle's present kind. Rejects with a UsageError.
 */
export async function revise(
  existing: Existing,
  maker: Maker,
  changes: Settings,
  kind: Kind = existing.puzzle.kind,
): Promise<Revision> {
  const settings = settingsOf(existing, maker);
  const fits = (name: string): boolean => optionSchemasOf(kind).has(name);
  // Another kind may mean something else by the same name.
  const isKept = (name: string): boolean =>
    meaningsOf(name).some(({ kinds }) => kinds.includes(kind) && kinds.includes(existing.puzzle.kind));
  const named = pick(changes, () => true);
  // An option that does not fit is passed on even when it is to be cleared, so that it is refused.
  const isCleared = (name: string): boolean => fits(name) && isNothing(named[name]);
  const options: Settings = {
    ...(await readOptions(
      kind,
      pick({ ...pick(settings, isKept), ...named }, (name) => !isCleared(name)),
    )),
  };

  const values: Settings = { ...existing.puzzle };
  const changed = Object.keys(named).filter((name) => {
    const usual = optionSchemasOf(kind).get(name)?.default;
    const before = settings[name] ?? (options[name] === undefined ? undefined : values[name]);
    return !isSame(before ?? usual, options[name] ?? usual);
  });
  const isAsked = (name: string): boolean => name in named || name in (existing.asked ?? settings);
  const revised =
    kind === existing.puzzle.kind ? withoutSource(existing, maker, options, changed) : undefined;
  return { options, asked: pick(options, isAsked), changed, revised };
}

/** These pick a list out of its file. */
export const LAYOUT_OPTIONS = ['sheet', 'column', 'clues'];

/** A puzzle's own words in place of the list that it was made from, if the edit needs no more of that. */
export function ownList(
  puzzle: Puzzle,
  kind: Kind,
  { options, changed }: Pick<Revision, 'options' | 'changed'>,
): { list: Pair[]; options: Settings } | undefined {
  const list = factsOf(puzzle.kind).listOf?.(puzzle);
  const isEnough =
    factsOf(kind).source === 'word list' && !changed.some((name) => LAYOUT_OPTIONS.includes(name));
  if (!list || !isEnough || (list.length === 0 && kind !== puzzle.kind)) return undefined;
  return { list, options: pick(options, (name) => !LAYOUT_OPTIONS.includes(name)) };
}

/** The settings of a puzzle that are lost when `next` replaces it, without those that `next` was given anew. */
export function droppedSettings(old: Existing, oldMaker: Maker, next: Existing, nextMaker: Maker): Settings {
  const [before, after] = [settingsOf(old, oldMaker), settingsOf(next, nextMaker)];
  const keys = keyOptions(old.puzzle.kind, oldMaker.editing);
  // Beside what was asked for, a key that was typed into the file: not one that the maker fills in every time.
  const wasWanted = (name: string): boolean =>
    !old.asked || name in old.asked || (keys.includes(name) && !(name in after));
  return pick(
    before,
    (name) => !(name in (next.asked ?? {})) && !isSame(before[name], after[name]) && wasWanted(name),
  );
}

function withoutSource(
  existing: Existing,
  { editing }: Maker,
  options: Settings,
  changed: readonly string[],
): Revised | undefined {
  if (changed.some((name) => editing.sourceOptions.includes(name))) return undefined;
  const keys = keyOptions(existing.puzzle.kind, editing).filter((name) => changed.includes(name));
  const values = { ...existing.puzzle, ...Object.fromEntries(keys.map((name) => [name, options[name]])) };
  const keyed = pick(values, () => true) as unknown as Puzzle;
  // No key of a classic puzzle is set this way, so a classic one becomes extended.
  const puzzle = keys.length > 0 ? versioned(keyed) : keyed;
  if (editing.apply) return editing.apply({ ...existing, puzzle }, options, changed);
  return keys.length === changed.length ? { puzzle, warnings: [] } : undefined;
}

/** The options that only set the key of the same name. */
function keyOptions(kind: Kind, { sourceOptions }: Editing): string[] {
  const fields = fieldsOf(kind);
  return [...optionSchemasOf(kind).keys()].filter(
    (name) => fields.has(name) && !sourceOptions.includes(name),
  );
}

function pick(settings: object, isWanted: (name: string) => boolean): Settings {
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== undefined && isWanted(name)),
  );
}

function isNothing(value: unknown): boolean {
  return value === null || value === false || (typeof value === 'string' && value.trim() === '');
}

/** An option's value is plain, or an object of plain values. */
function isSame(one: unknown, other: unknown): boolean {
  const spell = (value: unknown): string =>
    JSON.stringify(value instanceof Object ? Object.entries(value).sort() : value);
  return spell(one) === spell(other);
}

/** `--grid 3 --title "Our dad"`, for a message. */
export function asFlags(settings: Settings): string {
  const flags = Object.entries(settings).map(([name, value]) => {
    if (value === true) return `--${name}`;
    const text = value instanceof Object ? Object.values(value).join() : String(value);
    return `--${name} ${/^[\w,.]+$/.test(text) ? text : quote(text)}`;
  });
  return flags.join(' ');
}
