import { type Entry, type Span, startsBlock, trim } from './entries.ts';
import type { FieldType } from './fields.ts';
import { readScalar, type Scalar, withoutComment } from './scalar.ts';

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
      const bare = span.text.replace(/["'”’]$/, '');
      return bare === '' ? [] : [{ ...span, text: bare }];
    }),
  );
}
