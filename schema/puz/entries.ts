import { type Diagnostic, diagnostic, type Position } from '../diagnostic.ts';
import { ALL_FIELDS } from '../fields.ts';
import { nearest, quote } from '../wording.ts';
import { hasOpenQuote, withoutComment } from './scalar.ts';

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
export function startsBlock(value: string): boolean {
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
      entry.continued = continuation(entry, spans);
      resume = entry.continued.at(-1)?.line ?? 0;
      entries.push(entry);
    } else if (entries.length === 0) {
      const message = `${quote(span.text)} is taken as a heading and ignored. Start it with "#" to make it a comment.`;
      diagnostics.push(diagnostic(span, 'line-ignored', message));
    } else diagnostics.push(diagnostic(span, 'syntax', explainStrayLine(span.text)));
  }
  return { entries, diagnostics };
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

function continuation({ key, at, value }: Entry, spans: readonly Span[]): Span[] {
  const type = ALL_FIELDS.get(key);
  const isBlock = startsBlock(value.text);
  const isEmpty = withoutComment(value.text) === '';
  const isList = type === 'list' || type === 'tiles';
  const isOpen = hasOpenQuote(value.text);
  const mayContinue = isBlock || isEmpty || isList || isOpen || type === 'text';

  function continues(span: Span): boolean {
    const isIndented = span.column > at.column;
    if (isIndented && isBlock) return true;
    const inner = readEntry(span)?.key;
    const isKey = inner !== undefined && (isTileKey(inner) || ALL_FIELDS.has(inner));
    if (isKey || (!isOpen && /^\w+: /.test(span.text))) return false;
    return isIndented || (isList && /^[-\]]( |$)/.test(span.text));
  }

  const continued: Span[] = [];
  for (let index = at.line; mayContinue; index++) {
    const span = spans[index];
    if (!span) break;
    if (span.text.startsWith('#') && !((isBlock || isOpen) && span.column > at.column)) continue;
    if (span.text !== '' && !continues(span)) break;
    continued.push(span);
  }
  return continued.slice(0, continued.findLastIndex(({ text }) => text !== '') + 1);
}

function explainStrayLine(text: string): string {
  if (/^(<{7}|>{7})/.test(text))
    return 'This is the mark of a merge conflict. Keep one side and remove the marks.';
  const [, key, value] = /^(\w+)[.),;]?[\s,;-]+(.+)/.exec(text) ?? [];
  if (key && isMeantAsKey(key)) return `A colon is missing. Write ${quote(`${key}: ${value}`)}.`;
  return `${quote(text)} is not "key: value". Start it with "#" to make it a comment.`;
}
