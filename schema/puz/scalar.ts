import type { FieldType } from './fields.ts';

/** Word processors curl quotes, and not always the right way round. */
const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'(?!')|[“”„]([^“”]*)[“”]|[‘’](.*)[‘’])/s;

const ESCAPES: Record<string, string> = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  ' ': ' ',
  _: '\xa0',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
};

export interface Scalar {
  text: string;
  isQuoted: boolean;
}

/** Takes quotes and comments off a trimmed value. In free text a `#` is text. */
export function readScalar(raw: string, type: FieldType): Scalar {
  const quoted = readQuoted(raw, type);
  if (quoted !== undefined) return { text: quoted, isQuoted: true };
  if (type === 'text') return { text: raw, isQuoted: false };
  return { text: withoutComment(raw).replace(/[,;]$/, '').trimEnd(), isQuoted: false };
}

export function withoutComment(raw: string): string {
  const start = raw.search(/(^|\s)#/);
  return start < 0 ? raw : raw.slice(0, start).trimEnd();
}

/** How many of the lines below `first` it takes to close the quote that it opens; 0 if it opens none, or none does. */
export function linesToCloseQuote(first: string, below: readonly string[]): number {
  const text = [first, ...below].join('\n');
  const quoted = QUOTED.exec(text)?.[0];
  const endsItsLine = quoted !== undefined && /^ *(#|\n|$)/.test(text.slice(quoted.length));
  return endsItsLine ? quoted.split('\n').length - 1 : 0;
}

/** Only a value that is quoted from end to end loses its quotes: `"Hi" from us` keeps them. */
function readQuoted(raw: string, type: FieldType): string | undefined {
  const match = QUOTED.exec(raw);
  if (!match) return undefined;
  const [whole, double, single, curlyDouble, curlySingle] = match;
  const mayFollow = type === 'text' ? /^[,;]?(\s+#\s.*)?$/s : /^[,;]?(\s*#.*)?$/s;
  if (!mayFollow.test(raw.slice(whole.length))) return undefined;
  if (double === undefined) return single?.replaceAll("''", "'") ?? curlyDouble ?? curlySingle;
  const unescaped = readEscapes(double);
  // In "Images\new\blank.gif" the backslashes are Windows', not escapes.
  const isLiteral = unescaped === undefined || (type === 'path' && /[\b\f\n\r\t]/.test(unescaped));
  return isLiteral ? double : unescaped;
}

/** JSON's escapes and YAML's common ones. Undefined when a backslash starts none of them. */
function readEscapes(text: string): string | undefined {
  let isValid = true;
  const unescaped = text.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs,
    (_, sequence: string) => {
      if (sequence.length > 1) return String.fromCodePoint(Number.parseInt(sequence.slice(1), 16));
      isValid &&= sequence in ESCAPES;
      return ESCAPES[sequence] ?? '';
    },
  );
  return isValid ? unescaped : undefined;
}

/** A whole number however it was typed: `098`, `+98`, `98.0`, `98 px`, `1_000`, full-width digits. */
export function readInteger(text: string): number | undefined {
  const match = /^([+-]?\d[\d_]{0,19})(?:\.0{0,2})?(?: ?(?:px|pixels))?$/i.exec(text.normalize('NFKC'));
  return match?.[1] === undefined ? undefined : Number(match[1].replaceAll('_', '')) || 0;
}
