import { realpathSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { Document, isMap, isSeq, type Scalar } from 'yaml';
import { InputError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { runRecipe } from '../../../schema/make/recipe.ts';
import { printable } from '../../../schema/messages/wording.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';
import { distinctNames, puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { fromTreePath } from '../../library/disk-tree.ts';
import { Library } from '../../library/library.ts';
import { readImageUsers } from '../../library/survey.ts';
import { inNaturalOrder, pathFrom } from '../../manifest/sources.ts';
import { typedPath } from '../../system/command-line.ts';
import { fileSource } from '../../system/file-source.ts';
import { entriesOf, foldersUnder } from '../../system/patterns.ts';
import { explainSystemError } from '../../system/system-error.ts';
import { mapOnEveryCore } from '../make/batch.ts';
import { platform } from '../make/platform.ts';
import { isSourceFor } from '../make/sources.ts';

const DAY_MS = 86_400_000;
/** Text files that are plainly no word lists. */
const PAPERWORK = /^(readme|licen[cs]e|copying|credits|changelog|requirements|robots)\b/i;
const EXPORTED_SITE = 'puzzle-tools-export.json';

/** Not the classic format, since a puzzle in that is made anew, and loses its scores, when it gets its first text. */
const DEFAULTS = { kind: KINDS[0], extended: true };

interface Entry {
  source: string;
  kind: Kind;
}

/** A first manifest, with an entry for each picture and word list under the library that a puzzle can be made of. */
export async function startManifest(
  library: string,
  { schema, calendar, signal }: { schema: string; calendar?: string; signal?: AbortSignal },
): Promise<{ text: string; warnings: string[] }> {
  const warnings: string[] = [];
  const entries = await mapOnEveryCore(await findEntries(library, warnings), async (entry) => {
    signal?.throwIfAborted();
    const refusal = await tryEntry(library, entry);
    return refusal === undefined ? entry : void warnings.push(`Left out ${refusal}`);
  });
  const existing = (await new Library(library).list()).map((file) => parse(file).name);
  if (entries.length + existing.length === 0) {
    const advice = `${typedPath(library)} holds no pictures or word lists. Put some in it, and run init again.`;
    throw new InputError('noSources', [advice, ...warnings].join('\n'));
  }

  const usual = entries.map(({ source }) => puzzleName(parse(source).name));
  const wanted = calendar ? entries.map((_, index) => `day-${index + 1}`) : usual;
  const names = distinctNames([...existing, ...wanted]).slice(existing.length);
  const puzzles = entries.map(({ source, kind }, index) => ({
    source,
    ...(kind !== KINDS[0] && { kind }),
    ...(names[index] !== usual[index] && { name: names[index] }),
    ...(calendar && { opens: new Date(Date.parse(calendar) + index * DAY_MS).toJSON().slice(0, 10) }),
  }));
  return { text: layOut(basename(library), puzzles, schema), warnings: warnings.sort() };
}

async function findEntries(library: string, warnings: string[]): Promise<Entry[]> {
  const onUnreadable = (folder: string, error: unknown): void => {
    warnings.push(`Left out ${typedPath(folder)}: ${explainSystemError(error)}`);
  };
  const tileFolders = new Set(
    [...(await readImageUsers(library)).keys()].map((image) => dirname(fromTreePath(image))),
  );
  const sites: string[] = [];
  const entries: Entry[] = [];
  for (const folder of await foldersUnder(library, onUnreadable)) {
    const names = entriesOf(folder, onUnreadable).map(({ name }) => name);
    if (folder !== library && names.includes(EXPORTED_SITE)) sites.push(join(folder, '/'));
    if (sites.some((site) => join(folder, '/').startsWith(site))) continue;
    if (folder !== library && tileFolders.has(realpathSync.native(folder))) continue;
    for (const name of names) {
      const kind = await kindFor(join(folder, name));
      if (kind && !(factsOf(kind).source === 'word list' && PAPERWORK.test(name)))
        entries.push({ source: pathFrom(library)(join(folder, name)), kind });
    }
  }
  return entries.sort((a, b) => inNaturalOrder(foldName(a.source), foldName(b.source)));
}

async function kindFor(file: string): Promise<Kind | undefined> {
  for (const kind of KINDS) if (await isSourceFor(kind, file)) return kind;
  return undefined;
}

/** Makes the puzzle in memory, since one bad source would fail the first run of the workflow. */
async function tryEntry(library: string, { source, kind }: Entry): Promise<string | undefined> {
  try {
    const file = fileSource(join(library, source), printable(source));
    await runRecipe({ kind, name: 'puzzle', source: file, options: {} }, platform);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message.split('\n')[0];
    throw error;
  }
}

/** One entry a line. */
function layOut(title: string, puzzles: object[], schema: string): string {
  const document = new Document({ title, listed: true, defaults: DEFAULTS, puzzles });
  (document.get('listed', true) as Scalar).comment = ' "puzzle-tools serve" shows them on its front page';
  const list = document.get('puzzles');
  for (const entry of isSeq(list) ? list.items : []) if (isMap(entry)) entry.flow = true;
  return `# yaml-language-server: $schema=${schema}
#
# "puzzle-tools build" makes these puzzles, in this order. An entry, or the defaults, may hold any
# option of "puzzle-tools make", and the day on which it opens:
#   - { source: snow.jpg, kind: jigsaw, pieces: 48, message: "Hello, Ana!", opens: 2026-12-01 }

${document.toString({ lineWidth: 0 })}`;
}
