import type { FieldType } from '../fields.ts';
import { type Entry, type Span, startsBlock, trim } from './entries.ts';
import { readScalar, type Scalar, withoutComment } from './scalar.ts';

/** An entry's single value, from however many lines it takes. */
export function readValue({ value, continued }: Entry, type: FieldType): Scalar {
  if (startsBlock(value.text) && continued.length > 0) {
    const text = value.text.startsWith('|') ? keepLines(continued) : fold(continued);
    return { text, isQuoted: true };
  }
  const lines = [value, ...continued.filter(({ text }) => !text.startsWith('#'))];
  return readScalar(fold(lines), type);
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
export function readItems({ value, continued }: Entry, type: FieldType): Span[] {
  const item = type === 'path' ? /(?:^- +)?([^,[\]]+)/g : /(?:^- +)?([^\s,;[\]"'“”‘’]+(?:['’]\w+)?)/g;
  const lines = startsBlock(value.text) ? continued : [value, ...continued];
  return lines.flatMap(({ text, line, column }) =>
    [...withoutComment(text).matchAll(item)].flatMap(({ 0: whole, 1: raw = '', index }) => {
      const span = trim({ text: raw, line, column: column + index + whole.length - raw.length });
      return span.text === '' ? [] : [{ ...span, text: readScalar(span.text, type).text }];
    }),
  );
}
