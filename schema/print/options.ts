import { MAX_LENGTHS } from '../api/collection.ts';
import { UsageError } from '../errors.ts';
import type { PrintOptionsByKind } from '../generated/print-options.js';
import schema from '../generated/print-options.schema.json' with { type: 'json' };
import { KINDS } from '../kinds/kinds.ts';
import { listOf, quote } from '../messages/wording.ts';
import type { Kind } from '../puz/puzzle.ts';
import { readPaper, readWidth } from './paper.ts';
import { ANSWERS, type Answers, type PrintSettings } from './printer.ts';

export const MOST_COPIES = 200;

/** What the command, the API and the page's form all offer. */
export interface PrintChoices {
  /** "a3", "a4", "a5", "letter", or a size such as "6x9in" or "148x210mm". The default follows the locale. */
  paper?: string;
  /** Of a finished picture or an SVG, with its unit, such as "300mm" or "12in". The default fits one page. */
  width?: string;
  /** Where the answers go. The default is `end`, and for an SVG `none`. */
  answers?: Answers;
  /** One for each pupil, numbered, and each with its words laid out differently. */
  copies?: number;
  /** Adds a title page and contents, margins for binding, and small solutions at the back. */
  book?: boolean;
  /** For a book. The default is the collection's. */
  title?: string;
  /** For a book. The default is the collection's. */
  author?: string;
}

/** Throws a UsageError for a bad size or count, and for choices that do not go together. */
export function readSettings(
  choices: PrintChoices & { paper: string },
  format: 'pdf' | 'svg',
): PrintSettings {
  const { paper, width, answers, copies = 1, book, title, author } = choices;
  const refuse = (message: string): never => {
    throw new UsageError('badOption', message);
  };
  if (answers !== undefined && !ANSWERS.includes(answers))
    refuse(`--answers must be ${listOf([...ANSWERS], 'or')}, not ${quote(answers)}.`);
  if (!Number.isInteger(copies) || copies < 1 || copies > MOST_COPIES)
    refuse(`--copies must be a whole number from 1 to ${MOST_COPIES}, not ${quote(copies)}.`);
  if (format === 'svg' && (book || copies > 1))
    refuse(`An SVG holds one puzzle. For ${book ? '--book' : '--copies'}, print to a .pdf file.`);
  if (book && copies > 1)
    refuse('--copies makes a pack for a class, and does not go with --book. Leave one out.');
  if (book && width !== undefined)
    refuse("A book's pictures fit its pages. Leave out --width, and choose --paper.");
  for (const [name, text] of [
    ['title', title],
    ['author', author],
  ] as const) {
    if (text === undefined) continue;
    if (!book) refuse(`--${name} is for a book's title page. Add --book, or leave it out.`);
    if (text.length > MAX_LENGTHS[name]) refuse(`--${name} can have up to ${MAX_LENGTHS[name]} characters.`);
  }
  return {
    paper: readPaper(paper),
    width: width === undefined ? undefined : readWidth(width),
    answers,
    copies,
    book: book ? { title, author } : undefined,
  };
}

/** The print options of all kinds together. Each puzzle takes those that fit it. */
export type KindPrintOptions = NonNullable<PrintOptionsByKind['any']>;

/** An entry under `print` in a kind's options.schema.json: a choice, or else a switch. */
export interface PrintOption {
  description: string;
  enum?: string[];
  default?: string;
}

export function printOptionsOf(kind: Kind): [string, PrintOption][] {
  return Object.entries<PrintOption>(schema.properties[kind].properties);
}

/** Each name, with the choices that any kind offers under it. A switch has none. */
export const PRINT_CHOICES: ReadonlyMap<string, string[]> = new Map(
  Object.keys(schema.properties.any.properties).map((name) => {
    const meanings = KINDS.flatMap(printOptionsOf).filter(([other]) => other === name);
    return [name, [...new Set(meanings.flatMap(([, option]) => option.enum ?? []))]];
  }),
);

/** Picks the kinds' options out of all that `print` was given. Throws for a choice that no kind offers. */
export function readPrintOptions(given: object): KindPrintOptions {
  const options = Object.entries(given).filter(
    ([name, value]) => PRINT_CHOICES.has(name) && value !== undefined,
  );
  for (const [name, value] of options) {
    const choices = PRINT_CHOICES.get(name) ?? [];
    if (choices.length > 0 && !choices.includes(value))
      throw new UsageError('badOption', `--${name} must be ${listOf(choices, 'or')}, not ${quote(value)}.`);
  }
  return Object.fromEntries(options);
}

/** Those that fit one kind. What is meant for another is passed over, since one PDF may hold several kinds. */
export function printOptionsFor(kind: Kind, given: KindPrintOptions): KindPrintOptions {
  const fitting = new Map(printOptionsOf(kind));
  return Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => fitting.has(name) && (fitting.get(name)?.enum?.includes(String(value)) ?? true),
    ),
  );
}
