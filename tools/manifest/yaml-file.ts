import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  parseDocument,
  visit,
  type YAMLError,
  YAMLParseError,
} from 'yaml';
import { type Code, type Diagnostic, diagnostic, isError, type Position } from '../../schema/diagnostic.ts';
import { DEDICATION_KEYS } from '../../schema/make/maker.ts';
import { didYouMean, listOf, nearest, quote } from '../../schema/messages/wording.ts';

export interface Field {
  key: Node;
  /** Undefined for a key with no value. */
  value: Node | undefined;
}

export type Fields = ReadonlyMap<string, Field>;

const QUOTE_IT = 'Put a value in quotes if it holds ": " or starts with a sign such as * or @.';

const AFTER_QUOTE = `The text goes on after its closing quote. Put all of it in the other kind of quotes, as in '"Rivers" and more'.`;
const MAX_SYNTAX_FAULTS = 100;
const MAX_FAULTS = 1000;

/** In place of the parser's messages, where those are for programmers. */
const SYNTAX_FAULTS: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'A backslash is special inside double quotes. Use forward slashes, or single quotes.',
  BAD_SCALAR_START: `A value cannot start like this. ${QUOTE_IT}`,
  BLOCK_AS_IMPLICIT_KEY: `This line or the next has a colon or an indent too many. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'This is not "key: value". Check for a missing colon, or the space after it.',
  MULTIPLE_DOCS: 'A manifest is one document. Remove this "---".',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  TAG_RESOLVE_FAILED: 'A value that starts with "!" needs quotes.',
};

/** The parser needs about a kilobyte for each word or sign, and more for each level. */
const MAX_TOKENS = 600_000;
const MAX_DEPTH = 40;
/** What a word processor, a phone or a web page puts in place of a space, and YAML takes for a letter. */
const ODD_SPACE = /[\u00a0\u2007\u202f]/;
/** The start of a line, up to where YAML needs a space: in an indent, or after a dash, a key or a comma. */
const BEFORE_SPACE = /^[ -]*([a-z]+: *|\{(.*,)? *([a-z]+: *)?)?$/;
const ODD_SPACE_FAULT =
  'This is a no-break space, as comes with pasted text. Type an ordinary space in its place.';
const CURLY_QUOTES = /^[“”„‘’‚«»]([^“”„«»]*[“”‘’«»]|[^“”„«»"]*")$/;
const TEXT_KEYS: readonly unknown[] = [...DEDICATION_KEYS, 'answer'];

/** A YAML text, read by its nodes so that every fault has a place. */
export class YamlFile {
  readonly document: Document.Parsed;
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly targets = new Map<Alias, Node>();
  private readonly found = new Map<string, Diagnostic>();
  private errors = 0;

  constructor(text: string) {
    this.text = text;
    const { document, excess } = parseWithinLimits(text, this.lines);
    this.document = document;
    if (excess) this.report(excess.at, 'file-too-large', excess.message);
    const rows = text.split('\n');
    if (!excess) this.reportOddSpaces(rows);
    // The parser's own faults would follow from those.
    if (this.found.size === 0) this.reportSyntax(rows);
    if (this.document.errors.length === 0) this.followAliases();
  }

  /** In the order of the file. A fault of a default is there once, however many entries it reaches. */
  get diagnostics(): Diagnostic[] {
    return [...this.found.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  report(where: Node | Position, code: Code, message: string): undefined {
    const at = isNode(where) ? this.positionOf(where) : where;
    const [key, fault] = [`${at.line}:${at.column} ${message}`, diagnostic(at, code, message)];
    if (this.isHopeless || this.found.has(key)) return;
    this.found.set(key, fault);
    if (isError(fault)) this.errors++;
  }

  /** Whether it has so many errors that more would help nobody. */
  get isHopeless(): boolean {
    return this.errors >= MAX_FAULTS;
  }

  positionOf(node: Node): Position {
    return this.positionAt(node.range?.[0] ?? 0);
  }

  /** The node that stands here, or that an alias names. Undefined for an empty value. */
  resolve(value: unknown): Node | undefined {
    const node = isAlias(value) ? this.targets.get(value) : value;
    return isNode(node) && !(isScalar(node) && node.value === null) ? node : undefined;
  }

  /** A scalar as it was typed, so that `007` and `1.50` stay what they are. */
  textOf(node: Node | undefined): string | undefined {
    return isScalar(node) ? (node.source ?? String(node.value)) : undefined;
  }

  /** Like `textOf`, but reports a value that is not text, or that would not come out as it was typed. */
  readText(name: string, node: Node): string | undefined {
    if (!isScalar(node))
      return this.report(node, 'value-invalid', `"${name}" must be text. Put it in quotes.`);
    const [start = 0, end = 0] = node.range ?? [];
    const typed = this.text.slice(start, end);
    // A file's name has ended with its extension.
    if (node.type === 'PLAIN' && !(name === 'source' && /\.\w{3,4}$/.test(typed)))
      this.checkComment(name, end, /^ (?=#+[^\s#])/);
    if (node.type === 'PLAIN' && CURLY_QUOTES.test(typed)) {
      const advice = `Type straight ones ("), or put those around it to keep the curly ones.`;
      this.report(node, 'value-invalid', `"${name}" is in curly quotes, which would show. ${advice}`);
    }
    return this.textOf(node);
  }

  /** Like `readText`. In double quotes, the `\n` of "lists\nouns.txt" is no line break. */
  readPath(name: string, node: Node): string | undefined {
    const path = this.readText(name, node);
    const [start = 0, end = 0] = node.range ?? [];
    const isEscaped =
      isScalar(node) && node.type === 'QUOTE_DOUBLE' && /[\p{Cc}\u00a0\u2028\u2029]/u.test(path ?? '');
    return isEscaped ? this.text.slice(start + 1, end - 1).replaceAll('\\\\', '\\') : path;
  }

  readBoolean(name: string, node: Node): boolean | undefined {
    const word = this.textOf(node) ?? '';
    if (/^(true|yes|on|false|no|off)$/i.test(word)) return /^(true|yes|on)$/i.test(word);
    return this.report(node, 'value-invalid', `"${name}" must be true or false.`);
  }

  /** The items of a list. One value alone counts as a list of one. */
  itemsOf(node: Node | undefined): (Node | undefined)[] {
    return isSeq(node) ? node.items.map((item) => this.resolve(item)) : node ? [node] : [];
  }

  /** The keys of a map, with those that `<<` merges in. Keys that are not `allowed` are reported and left out. */
  fieldsOf(node: Node | undefined, allowed?: readonly string[], merging = new Set<Node>()): Fields {
    const fields = new Map<string, Field>();
    if (!isMap(node) || merging.has(node)) return fields;
    merging.add(node);
    const merged: [string, Field][] = [];
    for (const pair of node.items) {
      const key = isNode(pair.key) ? pair.key : node;
      const name = this.textOf(key) ?? '';
      const value = this.resolve(pair.value);
      if (name === '<<') {
        for (const other of this.itemsOf(value)) merged.push(...this.fieldsOf(other, allowed, merging));
      } else if (allowed && !allowed.includes(name)) {
        this.report(key, 'key-unknown', explainUnknown(name, allowed, pair.value === null));
      } else if (fields.has(name)) this.report(key, 'key-twice', `${quote(name)} is given twice. Keep one.`);
      else {
        if (!value && isNode(pair.value) && pair.value.range?.[0] === pair.value.range?.[1])
          this.checkComment(name, (key.range?.[1] ?? 0) + 1, /^ +(?=#+[^\s#])/);
        fields.set(name, { key, value });
      }
    }
    return new Map([...merged.toReversed(), ...fields]);
  }

  /** A `#` with a word right after it is more often "#1 teacher" than a comment. */
  private checkComment(name: string, offset: number, before: RegExp): void {
    const gap = before.exec(this.text.slice(offset, offset + 20))?.[0];
    if (gap === undefined) return;
    const advice = 'Put the whole text in quotes, or a space after the "#" if it does start a comment.';
    this.report(
      this.positionAt(offset + gap.length),
      'text-cut-short',
      `"${name}" ends at this "#". ${advice}`,
    );
  }

  private reportOddSpaces(rows: string[]): void {
    for (const [index, row] of rows.entries()) {
      const column = row.search(ODD_SPACE);
      if (column >= 0 && BEFORE_SPACE.test(row.slice(0, column)))
        this.report({ line: index + 1, column: column + 1 }, 'syntax', ODD_SPACE_FAULT);
    }
  }

  /** One fault a line. */
  private reportSyntax(rows: string[]): void {
    const lines = new Set<number>();
    for (const { code, message, pos } of [...this.document.errors, ...this.document.warnings]) {
      const at = this.positionAt(pos[0]);
      if (lines.has(at.line) || lines.size === MAX_SYNTAX_FAULTS) continue;
      lines.add(at.line);
      const isAfterQuote = /["']$/.test((rows[at.line - 1] ?? '').slice(0, at.column - 1).trimEnd());
      const known =
        isAfterQuote && /^[\p{L}\p{N}]/u.test(this.text.slice(pos[0], pos[0] + 2))
          ? AFTER_QUOTE
          : SYNTAX_FAULTS[code];
      this.report(at, 'syntax', known ?? `${message}.`);
    }
  }

  private positionAt(offset: number): Position {
    const { line, col } = this.lines.linePos(offset);
    return { line, column: col };
  }

  private followAliases(): void {
    const anchors = new Map<string, Node>();
    const texts: Node[] = [];
    visit(this.document, {
      Pair(_, { key, value }): void {
        if (isScalar(key) && TEXT_KEYS.includes(key.value) && isScalar(value) && value.anchor)
          texts.push(value);
      },
      Node: (_, node) => {
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const target = anchors.get(node.source);
        if (target) this.targets.set(node, target);
        else this.report(node, 'syntax', `A value that starts with "*" needs quotes: "*${node.source}"`);
      },
    });
    // An anchor that nothing uses is the first word of the text.
    const used = new Set(this.targets.values());
    for (const text of texts.filter((node) => !used.has(node)))
      this.report(
        text,
        'text-cut-short',
        'A text that starts with "&" needs quotes, or it loses its first word.',
      );
  }
}

/** A text that is too long or too deep for reasonable time and memory gives an empty document, and its `excess`. */
function parseWithinLimits(
  text: string,
  lines: LineCounter,
): { document: Document.Parsed; excess?: { at: Position; message: string } } {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    const isDeep = parser.stack.length > MAX_DEPTH;
    if (!isDeep && ++count <= MAX_TOKENS) continue;
    const { line, col } = lines.linePos(parser.offset);
    const message = isDeep
      ? `Lists and keys are nested more than ${MAX_DEPTH} deep here. Check for a "[" or "{" that is never closed.`
      : 'The manifest is too long from here on. Use folders or patterns to shorten it.';
    return { document: parseDocument(''), excess: { at: { line, column: col }, message } };
  }
  return { document: compose([...tokens, ...parser.end()], text.length) };
}

/** Each of the library's errors takes over a kilobyte, and it has no setting that limits their number. */
function compose(tokens: CST.Token[], length: number): Document.Parsed {
  // Its own check of keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false });
  const inner = composer as unknown as { onError(...fault: unknown[]): void };
  const { onError } = inner;
  let faults = 0;
  inner.onError = (...fault) => void (++faults <= MAX_FAULTS && onError(...fault));
  let strays = 0;
  const kept = tokens.filter(({ type }) => type !== 'error' || ++strays <= MAX_FAULTS);
  const [first = parseDocument(''), second] = composer.compose(kept, true, length);
  if (second) first.errors.push(new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', ''));
  return first;
}

function explainUnknown(name: string, allowed: readonly string[], hasNoColon: boolean): string {
  const unknown = `There is no key ${quote(name)} here.`;
  const meant = nearest(name.replace(/^--/, ''), allowed);
  if (meant) return unknown + didYouMean(meant);
  if (name.includes(':')) return `${unknown} Put a space after the colon.`;
  if (hasNoColon) return `${unknown} Inside { }, a value with a comma needs quotes.`;
  return `${unknown} Choose from ${listOf(allowed, 'or')}.`;
}
