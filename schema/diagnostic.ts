import { printable } from './messages/wording.ts';

type Severity = 'error' | 'warning';

/** Diagnostic codes, each with what it means. docs/reference/validate.md gives each one's fix. */
export type Codes = Record<string, readonly [Severity, string]>;

/** Those of the format. A kind adds its own. */
export const CODES = {
  'file-unreadable': ['error', 'The file cannot be opened.'],
  'file-too-large': ['error', 'The file is larger than a puzzle can be.'],
  'file-empty': ['error', 'The file holds nothing.'],
  'not-a-puzzle': ['error', 'The file is something else, such as rich text.'],
  'other-format': ['error', "The file is another program's .puz."],
  syntax: ['error', 'A line is not "key: value".'],
  'key-unknown': ['error', 'A key is mistyped or belongs to another kind.'],
  'key-twice': ['error', 'A key is given twice.'],
  'key-missing': ['error', 'A required key is absent or has no value.'],
  'needs-kind': ['error', 'A classic file uses a key of the extended format.'],
  'version-newer': ['error', 'The file was written for a newer puzzle-tools.'],
  'value-invalid': ['error', 'A value is of the wrong type, out of range or too long.'],
  'tile-missing': ['error', 'A tile has no line.'],
  'tile-extra': ['error', 'A tile has no place on the board.'],
  'path-outside': ['error', 'A path leads outside the library.'],
  'path-ambiguous': ['error', 'A path matches several files.'],
  'image-missing': ['error', 'An image does not exist.'],
  'image-broken': ['error', 'An image is unreadable, damaged or cut short.'],
  'image-format': ['error', 'A file is not an image that browsers show.'],
  'image-too-large': ['error', 'An image is past the limits.'],
  'source-missing': ['error', 'A source in a manifest does not exist.'],
  'source-unusable': ['error', 'An entry of a manifest cannot be made.'],
  'name-twice': ['error', 'Two puzzles in a manifest have one name.'],
  'out-of-date': ['error', 'A built puzzle differs from its manifest.'],
  encoding: ['warning', 'The file is not plain UTF-8.'],
  'line-ignored': ['warning', 'A line above the first key is ignored.'],
  'comment-in-text': ['warning', 'What looks like a comment is part of a text.'],
  'classic-layout': ['warning', 'The original game would misread the layout.'],
  'classic-image': ['warning', 'The original game cannot show an image.'],
  'path-spelling': ['warning', 'A path is spelled in a way that other systems do not find.'],
  'path-unportable': ['warning', 'A path holds a name that Windows does not allow.'],
  'tile-size': ['warning', 'A tile image is far from the stated size.'],
  'text-cut-short': ['error', 'A # ends a text in a manifest.'],
  'match-unused': ['warning', 'A manifest names a file that its pattern does not match.'],
} as const satisfies Codes;

export type Code = keyof typeof CODES;

/** Both count from 1; a column counts UTF-16 code units, as editors and SARIF do. */
export interface Position {
  line: number;
  column: number;
}

export interface Finding<AnyCode extends string = Code> {
  severity: Severity;
  code: AnyCode;
  message: string;
}

export interface Diagnostic extends Position, Finding<string> {}

/** What is wrong with one key of a puzzle, one item of its list, or one field of such a record. */
export interface Fault<OwnCode extends string = string> {
  key: string;
  index?: number;
  field?: string;
  code: Code | OwnCode;
  message: string;
}

/** Where faults of the whole file are shown. */
export const FILE_START: Position = { line: 1, column: 1 };

export function finding(code: Code, message: string): Finding {
  return { severity: CODES[code][0], code, message };
}

export function diagnostic({ line, column }: Position, code: Code, message: string): Diagnostic {
  return { line, column, ...finding(code, message) };
}

export function isError({ severity }: Finding<string>): boolean {
  return severity === 'error';
}

/** The first error in full and a count of the rest, for places with room for one message. */
export function summariseErrors(file: string, diagnostics: readonly Diagnostic[]): string {
  const [first, ...rest] = diagnostics.filter(isError);
  const more = rest.length > 0 ? ` ("puzzle-tools validate" lists ${rest.length} more.)` : '';
  return `${printable(file)}, line ${first?.line}: ${first?.message}${more}`;
}
