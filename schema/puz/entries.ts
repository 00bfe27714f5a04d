import { type Diagnostic, diagnostic, type Position } from '../diagnostic.ts';
import { nearest, quote } from '../messages/wording.ts';
import { ALL_FIELDS, type FieldType } from './fields.ts';
import { linesToCloseQuote, readScalar, type Scalar, withoutComment } from './scalar.ts';

/** A stretch of one line. */
export interface Span extends Position {
  text: string;
}

/** One `key: value`, with the lines that continue it as YAML allows. */
export interface Entry {
  /** In lower case; a tile's number without leading zeros. */
  key: string;
  at: Position;
  value: Span;
  /** Blank lines among them are kept as empty spans. */
  continued: Span[];
}

/** A key may be quoted or follow a bullet; a colon, an equals sign or a tab ends it. */
const ENTRY = /^((?:[-*•] +)?["'“‘]?([^:：=\t"'“”‘’]{1,40})["'”’]?)(?:\s*[:：=]|\t)/;
/** Comments, YAML's document marks, rules, Markdown fences and INI section names. */
const DECORATION = /^(#|;|\/\/|%YAML|```|[-=.*_]{3,}(\s+#.*)?$|\[[\w ]+\]$)/;
/** Pasted text brings along zero-width spaces and direction marks. */
const VISIBLE = /[^\s\u200b\u200e\u200f\u2060]/;

export function isTileKey(key: string): boolean {
  return /^\d+$/.test(key);
}

/** True for YAML's `|` and `>`, which announce text on the lines below. */
function startsBlock(value: string): boolean {
  return /^[|>][+\-\d]{0,2}$/.test(withoutComment(value));
}

export function readEntries(lines: readonly string[]): { entries: Entry[]; diagnostics: Diagnostic[] } {
  const entries: Entry[] = [];
  const diagnostics: Diagnostic[] = [];
  const spans = lines.map((text, index) => trim({ text, line: index + 1, column: 1 }));
  let resume = 0;
  for (const [index, span] of spans.entries()) {
    if (index < resume || span.text === '' || DECORATION.test(span.text)) continue;
    const entry = readEntry(span);
    if (entry && (entries.length > 0 || isMeantAsKey(entry.key))) {
      entry.continued = continuation(entry, spans, ALL_FIELDS.get(entry.key));
      resume = entry.continued.at(-1)?.line ?? 0;
      entries.push(entry);
    } else if (entries.length === 0) {
      const message = `${quote(span.text)} is taken as a heading and ignored. Start it with "#" to make it a comment.`;
      diagnostics.push(diagnostic(span, 'line-ignored', message));
    } else diagnostics.push(diagnostic(span, 'syntax', explainStrayLine(span.text)));
  }
  return { entries, diagnostics };
}

/** One item of a list of records. */
export interface RecordEntry {
  at: Position;
  entries: Entry[];
}

/** One field of `{ word: oak, clue: "Tall, with acorns" }`. */
const INLINE_FIELD = /\s*(\w{1,40}\s*:\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^,]*))\s*(?:,|$)/gy;

/** The records below a key. Each starts with a dash, and has its fields a line each or all in braces, as in YAML. */
export function readRecords(
  list: Entry,
  fields: ReadonlyMap<string, FieldType>,
  diagnostics: Diagnostic[],
): RecordEntry[] {
  const records: RecordEntry[] = [];
  const refuse = (span: Span): void => {
    const example = `"- ${[...fields.keys()][0]}: …"`;
    const message = `${quote(span.text)} is not a field of "${list.key}". Start each entry on a new line with ${example}, and give its other fields a line each.`;
    diagnostics.push(diagnostic(span, 'syntax', message));
  };
  if (!/^(\[\s*\])?$/.test(withoutComment(list.value.text))) refuse(list.value);
  // `continuation` finds a line by its number.
  const spans: Span[] = [];
  for (const span of list.continued) spans[span.line - 1] = span;
  let resume = 0;
  for (const line of list.continued) {
    if (line.line <= resume || line.text === '' || line.text.startsWith('#')) continue;
    const isFirst = /^-(\s|$)/.test(line.text);
    const span = isFirst ? trim({ ...line, text: line.text.slice(1), column: line.column + 1 }) : line;
    if (isFirst) records.push({ at: span, entries: [] });
    if (span.text === '') continue;
    const isInline = span.text.startsWith('{');
    const entries = isInline ? readInline(span) : [readEntry(span)];
    for (const entry of entries) {
      if (!entry || records.length === 0) refuse(span);
      else records.at(-1)?.entries.push(entry);
    }
    const [entry] = entries;
    if (!entry || isInline) continue;
    entry.continued = continuation(entry, spans, fields.get(entry.key));
    resume = entry.continued.at(-1)?.line ?? 0;
  }
  return records;
}

/** What is no field comes out as undefined. */
function readInline({ text, line, column }: Span): (Entry | undefined)[] {
  const inside = /^\{(.*)\}(,?\s+#.*|,)?$/s.exec(text)?.[1]?.trimEnd();
  const matches = [...(inside ?? '').matchAll(INLINE_FIELD)];
  if (matches.map(([whole]) => whole).join('') !== inside) return [undefined];
  return matches.map(({ 0: whole, 1: field = '', index }) =>
    readEntry({ text: field, line, column: column + 1 + index + whole.indexOf(field) }),
  );
}

export function trim({ text, line, column }: Span): Span {
  const start = text.search(VISIBLE);
  if (start < 0) return { text: '', line, column };
  let end = text.length;
  while (!VISIBLE.test(text.charAt(end - 1))) end--;
  return { text: text.slice(start, end), line, column: column + start };
}

function readEntry({ text, line, column }: Span): Entry | undefined {
  const match = ENTRY.exec(text);
  if (!match?.[2]) return undefined;
  const key = match[2].normalize('NFKC').trim().toLowerCase();
  const valueStart = match[0].length;
  return {
    key: isTileKey(key) ? key.replace(/^0+(?=\d)/, '') : key,
    at: { line, column },
    value: trim({ text: text.slice(valueStart), line, column: column + valueStart }),
    continued: [],
  };
}

/** Above the first key, "Week 3: Mario" is a heading but "nmae: mario" is a slip. */
function isMeantAsKey(key: string): boolean {
  return isTileKey(key) || nearest(key, ALL_FIELDS.keys()) !== undefined;
}

function continuation({ at, value }: Entry, spans: readonly Span[], type: FieldType | undefined): Span[] {
  const isList = type === 'list' || type === 'tiles';
  const isIndented = (span: Span): boolean => span.column > at.column;
  if (type === 'records')
    return linesBelow(at, spans, (span) => isIndented(span) || /^(#|-( |$))/.test(span.text));
  if (startsBlock(value.text)) return linesBelow(at, spans, isIndented);
  if (!isList && /^["']/.test(value.text)) {
    const indented = linesBelow(at, spans, isIndented);
    return indented.slice(
      0,
      linesToCloseQuote(
        value.text,
        indented.map(({ text }) => text),
      ),
    );
  }
  if (!isList && type !== 'text' && withoutComment(value.text) !== '') return [];
  const isComment = ({ text }: Span): boolean => text.startsWith('#');
  const isItem = ({ text }: Span): boolean => isList && /^[-\]]( |$)/.test(text);
  const continues = (span: Span): boolean =>
    isComment(span) || ((isIndented(span) || isItem(span)) && !startsEntry(span));
  return withoutBlankEnd(linesBelow(at, spans, continues).filter((span) => !isComment(span)));
}

/** Tells a key that is merely indented from more of the value above it. */
function startsEntry(span: Span): boolean {
  const key = readEntry(span)?.key ?? '';
  return isTileKey(key) || ALL_FIELDS.has(key) || /^\w+: /.test(span.text);
}

/** The lines below `line` for as long as they are blank or belong. */
function linesBelow({ line }: Position, spans: readonly Span[], belongs: (span: Span) => boolean): Span[] {
  const below: Span[] = [];
  for (let span = spans[line]; span && (span.text === '' || belongs(span)); span = spans[span.line])
    below.push(span);
  return withoutBlankEnd(below);
}

function withoutBlankEnd(spans: readonly Span[]): Span[] {
  return spans.slice(0, spans.findLastIndex(({ text }) => text !== '') + 1);
}

function explainStrayLine(text: string): string {
  if (/^(<{7}|>{7})/.test(text))
    return 'This is the mark of a merge conflict. Keep one side and remove the marks.';
  const [, key, value] = /^(\w+)[.),;]?[\s,;-]+(.+)/.exec(text) ?? [];
  if (key && isMeantAsKey(key)) return `A colon is missing. Write ${quote(`${key}: ${value}`)}.`;
  return `${quote(text)} is not "key: value". Start it with "#" to make it a comment.`;
}

/** An entry's single value, from however many lines it takes. */
export function readValue({ value, continued }: Entry, type: FieldType): Scalar {
  if (startsBlock(value.text) && continued.length > 0) {
    const text = value.text.startsWith('|') ? keepLines(continued) : fold(continued);
    return { text, isQuoted: true };
  }
  return readScalar(fold([value, ...continued]), type);
}

function keepLines(spans: readonly Span[]): string {
  const margin = spans.find(({ text }) => text !== '')?.column ?? 1;
  return spans.map(({ text, column }) => ' '.repeat(Math.max(0, column - margin)) + text).join('\n');
}

/** As YAML folds: a line break is a space, a blank line is a line break, and `\` in quotes joins two lines. */
function fold(spans: readonly Span[]): string {
  const isEscaped = spans[0]?.text.startsWith('"');
  const parts = spans.map(({ text }, index) => {
    const next = spans[index + 1];
    if (text === '') return index === 0 ? '' : '\n';
    if (!next?.text) return text;
    return isEscaped && text.endsWith('\\') ? text.slice(0, -1) : `${text} `;
  });
  return parts.join('');
}

/** The items of `a, b`, `[a, b]` or YAML's `- a` lines, each with its place. */
export function readItems({ value, continued }: Entry): Span[] {
  const spans = startsBlock(value.text) ? continued : [value, ...continued];
  const lines = spans.map((span) => ({ ...span, text: withoutComment(span.text) }));
  // Spaces divide items only where nothing else does, so that "ice cream, cake" is not three.
  const isDivided = lines.length > 1 || /[,;]/.test(lines[0]?.text ?? '');
  const item = isDivided ? /[^,;[\]]+/g : /[^\s[\]]+/g;
  return lines.flatMap(({ text, line, column }) =>
    [...text.matchAll(item)].flatMap((match) => {
      const [start = ''] = /^\s*(-(\s+|$))?["'“‘]?/.exec(match[0]) ?? [];
      const span = trim({
        text: match[0].slice(start.length),
        line,
        column: column + match.index + start.length,
      });
      // The apostrophe of "girls'" closes nothing.
      const isQuoted = /['‘]/.test(start) || /^['‘]/.test(text);
      const bare = span.text.replace(isQuoted ? /["'”’]$/ : /["”]$/, '');
      return bare === '' ? [] : [{ ...span, text: bare }];
    }),
  );
}
