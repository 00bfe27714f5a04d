import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { didYouMean, listOf, nearest, quote } from '../../schema/messages/wording.ts';
import { type Code, type Diagnostic, diagnostic, type Position } from '../../schema/puz/diagnostic.ts';

export interface Field {
  key: Node;
  /** Undefined for a key with no value. */
  value: Node | undefined;
}

export type Fields = ReadonlyMap<string, Field>;

const QUOTE_IT = 'Put a value in quotes if it holds ": " or starts with a sign such as * or @.';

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

/** A YAML text, read by its nodes so that every fault has a place. */
export class YamlFile {
  readonly document: Document.Parsed;
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly targets = new Map<Alias, Node>();
  private readonly found = new Map<string, Diagnostic>();

  constructor(text: string) {
    this.text = text;
    // The parser's own check of keys takes quadratic time.
    const options = { lineCounter: this.lines, prettyErrors: false, uniqueKeys: false };
    this.document = parseDocument(text, options);
    const { errors, warnings } = this.document;
    const linesAtFault = new Set<number>();
    for (const { code, message, pos } of [...errors, ...warnings]) {
      const at = this.positionAt(pos[0]);
      if (!linesAtFault.has(at.line)) this.report(at, 'syntax', SYNTAX_FAULTS[code] ?? `${message}.`);
      linesAtFault.add(at.line);
    }
    if (errors.length === 0) this.followAliases();
  }

  /** In the order of the file. A fault of a default is there once, however many entries it reaches. */
  get diagnostics(): Diagnostic[] {
    return [...this.found.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  report(where: Node | Position, code: Code, message: string): undefined {
    const at = isNode(where) ? this.positionOf(where) : where;
    this.found.set(`${at.line}:${at.column} ${message}`, diagnostic(at, code, message));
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

  /** Like `textOf`, but reports a value that is not text, or that a `#` cuts short. */
  readText(name: string, node: Node): string | undefined {
    if (!isScalar(node))
      return this.report(node, 'value-invalid', `"${name}" must be text. Put it in quotes.`);
    const end = node.range?.[1] ?? 0;
    if (node.type === 'PLAIN' && /^ #[^\s#]/.test(this.text.slice(end, end + 3))) {
      const advice = 'Put the whole text in quotes, or a space after the "#" if it does start a comment.';
      this.report(this.positionAt(end + 1), 'text-cut-short', `"${name}" ends at this "#". ${advice}`);
    }
    return this.textOf(node);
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
      else fields.set(name, { key, value });
    }
    return new Map([...merged.toReversed(), ...fields]);
  }

  private positionAt(offset: number): Position {
    const { line, col } = this.lines.linePos(offset);
    return { line, column: col };
  }

  private followAliases(): void {
    const anchors = new Map<string, Node>();
    visit(this.document, {
      Node: (_, node) => {
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const target = anchors.get(node.source);
        if (target) this.targets.set(node, target);
        else this.report(node, 'syntax', `A value that starts with "*" needs quotes: "*${node.source}"`);
      },
    });
  }
}

function explainUnknown(name: string, allowed: readonly string[], hasNoColon: boolean): string {
  const unknown = `There is no key ${quote(name)} here.`;
  const meant = nearest(name.replace(/^--/, ''), allowed);
  if (meant) return unknown + didYouMean(meant);
  if (name.includes(':')) return `${unknown} Put a space after the colon.`;
  if (hasNoColon) return `${unknown} Inside { }, a value with a comma needs quotes.`;
  return `${unknown} Choose from ${listOf(allowed, 'or')}.`;
}
