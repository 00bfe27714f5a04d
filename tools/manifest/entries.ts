// Changes to the text of a manifest, which keep its comments.
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { InputError } from '../../schema/errors.ts';
import { reasonOf } from '../../schema/messages/wording.ts';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { routeOf } from '../../schema/puz/paths/resolve.ts';
import { MANIFEST } from './lock-file.ts';
import type { ListedPuzzle } from './read.ts';

/** Where a puzzle stands in its manifest. */
export type Place = Pick<ListedPuzzle, 'entry' | 'match'>;

const LAYOUT = { lineWidth: 0 } as const;

export function changeManifest(text: string, change: (document: Document) => void): string {
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { uniqueKeys: false });
  try {
    change(document);
    return document.toString(LAYOUT).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
  } catch (error) {
    throw reasonOf(error).startsWith('Unresolved alias') ? sharedKeys() : error;
  }
}

export function sharedKeys(): InputError {
  return new InputError(
    'sharedEntry',
    `This entry shares keys with others in ${MANIFEST}, through & and *. Change that file by hand, and build.`,
  );
}

/** Sets keys of one puzzle: in its entry, or under `overrides` if that is a batch. `undefined` removes a key. */
export function setKeys(document: Document, { entry, match }: Place, keys: Record<string, unknown>): void {
  let map = entryAt(document, entry);
  if (match !== undefined) {
    const overrides = mapUnder(map, 'overrides', map.flow);
    const written = overrides.items.find(({ key }) => keyOf(String(key)) === keyOf(match))?.key;
    map = mapUnder(overrides, written ?? match, true);
  }
  for (const [key, value] of Object.entries(keys)) {
    if (value === undefined) {
      map.delete(key);
      continue;
    }
    const old = map.get(key, true);
    const node = document.createNode(value, { flow: true });
    map.set(key, Object.assign(node, commentsOf(old)));
  }
}

/** Takes a puzzle out, and returns what `restoreEntry` needs to put a single entry back. */
export function removeEntry(document: Document, { entry, match }: Place): string | undefined {
  if (match !== undefined) {
    const map = entryAt(document, entry);
    const old = map.get('except', true);
    const except = isSeq(old) ? old : Object.assign(new YAMLSeq(), { flow: true, items: old ? [old] : [] });
    except.add(document.createNode(match));
    map.set('except', except);
    return undefined;
  }
  const list = listOf(document);
  const [removed] = list.items.splice(entry, 1);
  // A comment above an entry often heads those that follow it too.
  const heir = list.items[entry];
  if (removed?.commentBefore) {
    const join = (...comments: (string | null | undefined)[]): string => comments.filter(Boolean).join('\n');
    if (heir) heir.commentBefore = join(removed.commentBefore, heir.commentBefore);
    else list.comment = join(removed.commentBefore, list.comment);
    removed.commentBefore = undefined;
  }
  if (heir && (removed?.spaceBefore || entry === 0)) heir.spaceBefore = removed?.spaceBefore;
  const alone = parseDocument('');
  return Object.assign(alone, { contents: Object.assign(new YAMLSeq(), { items: [removed] }) }).toString(
    LAYOUT,
  );
}

export function restoreEntry(document: Document, index: number, text: string): void {
  const { contents } = parseDocument(text);
  const list = listOf(document);
  if (list.items.length === 0) list.flow = false;
  if (isSeq<Node>(contents)) list.items.splice(index, 0, ...contents.items);
}

/** Takes files out of each `except` that names them. */
export function restoreMatches(document: Document, matches: readonly string[]): void {
  const keys = new Set(matches.map(keyOf));
  for (const entry of listOf(document).items) {
    const except = isMap(entry) && entry.get('except', true);
    if (!isMap(entry) || !isSeq(except)) continue;
    except.items = except.items.filter((item) => !keys.has(keyOf(String(item))));
    if (except.items.length === 0) entry.delete('except');
  }
}

function listOf(document: Document): YAMLSeq<Node> {
  if (!isSeq(document.get('puzzles'))) document.set('puzzles', new YAMLSeq());
  return document.get('puzzles') as YAMLSeq<Node>;
}

/** An entry that is only a path, or an alias, becomes one with keys. */
function entryAt(document: Document, index: number): YAMLMap {
  const { items } = listOf(document);
  const node = items[index];
  if (isMap(node)) return node;
  const { commentBefore, spaceBefore } = node ?? {};
  const map = Object.assign(new YAMLMap(), { commentBefore, spaceBefore });
  map.set(
    isScalar(node) ? 'source' : '<<',
    Object.assign(node ?? {}, { commentBefore: '', spaceBefore: false }),
  );
  items[index] = map;
  return map;
}

function mapUnder(parent: YAMLMap, key: unknown, flow: boolean | undefined): YAMLMap {
  if (!isMap(parent.get(key))) parent.set(key, Object.assign(new YAMLMap(), { flow }));
  return parent.get(key) as YAMLMap;
}

function commentsOf(node: unknown): object {
  return isNode(node) ? { comment: node.comment, commentBefore: node.commentBefore } : {};
}

/** The same however a path is spelled. */
function keyOf(path: string): string {
  return foldName(routeOf(path).names.join('/'));
}
