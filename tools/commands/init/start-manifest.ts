import { realpathSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../../../schema/errors.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { mayListPeople } from '../../../schema/lists/class-list.ts';
import { runRecipe, SOURCE_NAMES } from '../../../schema/make/recipe.ts';
import { counted, printable } from '../../../schema/messages/wording.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';
import { distinctNames, puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { fromTreePath } from '../../library/disk-tree.ts';
import { Library } from '../../library/library.ts';
import { isSourceFor } from '../../library/sources.ts';
import { readImageUsers } from '../../library/survey.ts';
import { ignoredByUser, PAPERWORK } from '../../manifest/git.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { inNaturalOrder, pathFrom } from '../../manifest/sources.ts';
import { platform } from '../../picture/platform.ts';
import { mapOnEveryCore } from '../../system/batch.ts';
import { typedPath } from '../../system/command-line.ts';
import { fileSource } from '../../system/file-source.ts';
import { entriesOf, foldersUnder } from '../../system/patterns.ts';
import { explainSystemError } from '../../system/system-error.ts';

const DAY_MS = 86_400_000;
/** Where photo libraries, file managers and network disks put what was deleted or hidden. */
const BIN =
  /^(recently deleted|deleted( items| photos)?|trash(es)?|[$#@]?recycle([. ]bin)?|bin|hidden|locked folder|@eadir|papierkorb|zuletzt gelöscht|corbeille|supprimés récemment|papelera|eliminados?( recientemente)?)$/;
/** How a photo library marks an edited copy, at the end of its name. An iPhone calls IMG_1's copy IMG_E1. */
const EDITED = /[-_ ]\(?(edit|edited|bearbeitet|modifié|(ha )?editado)\)?$|(?<=^img_)e(?=\d+$)/;
const EXPORTED_SITE = 'puzzle-tools-export.json';

interface Entry {
  source: string;
  kind: Kind;
}

/** A first manifest, with an entry for each picture under the library, or else for each list. */
export async function startManifest(
  library: string,
  { schema, calendar, signal }: { schema: string; calendar?: string; signal?: AbortSignal },
): Promise<{ text: string; taken: string[]; warnings: string[] }> {
  const warnings: string[] = [];
  const found = withoutUnedited(await findEntries(library, warnings), warnings);
  const hasPictures = found.some(isPicture);
  const judged = await mapOnEveryCore(found, async (entry) => {
    signal?.throwIfAborted();
    // A list among photos may well be of people's names, even if none of those photos can be used.
    if (hasPictures && !isPicture(entry)) return { ...entry, isTaken: false };
    try {
      return { ...entry, isTaken: await isFit(library, entry) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(`Left out ${error.message.split('\n')[0]}`);
      return undefined;
    }
  });
  const entries = judged.filter(({ isTaken }) => isTaken);
  const lists = judged.filter(({ isTaken }) => !isTaken);
  if (lists.length > 0)
    warnings.push(
      `Left out ${counted(lists.length, 'list')}, such as ${printable(lists[0]?.source ?? '')}, in case ${lists.length > 1 ? 'they hold' : 'it holds'} people's names. To publish one, remove the "#" before it in ${MANIFEST}.`,
    );
  const existing = (await new Library(library).list()).map((file) => parse(file).name);
  if (entries.length + lists.length + existing.length === 0) {
    const advice = `${typedPath(library)} holds no pictures or word lists. Put some in it, and run init again.`;
    throw new InputError('noSources', [advice, ...warnings].join('\n'));
  }

  const all = [...entries, ...lists];
  const usual = all.map(({ source }) => puzzleName(parse(source).name));
  const wanted = usual.map((name, index) => (calendar ? `day-${index + 1}` : name));
  const names = distinctNames([...existing, ...wanted]).slice(existing.length);
  const lines = all.map(({ source }, index) =>
    lineOf({
      source,
      ...(names[index] !== usual[index] && { name: names[index] }),
      ...(calendar && {
        opens: new Date(Date.parse(calendar) + index * DAY_MS).toJSON().slice(0, 10),
      }),
    }),
  );
  const text = layOut(
    basename(library),
    schema,
    lines.map((line, index) => (index < entries.length ? `  - ${line}` : `  # - ${line}`)),
  );
  return { text, taken: entries.map(({ source }) => source), warnings: warnings.sort() };
}

function isPicture({ kind }: Entry): boolean {
  return factsOf(kind).source === 'picture';
}

/** The original may show what its owner cropped away. */
function withoutUnedited(entries: Entry[], warnings: string[]): Entry[] {
  const stemOf = (source: string): string => parse(source).name.normalize().toLowerCase();
  const copies = new Map(
    entries
      .filter((entry) => isPicture(entry) && EDITED.test(stemOf(entry.source)))
      .map(({ source }) => [join(dirname(source), stemOf(source).replace(EDITED, '')), source]),
  );
  return entries.filter((entry) => {
    const copy = isPicture(entry) && copies.get(join(dirname(entry.source), stemOf(entry.source)));
    if (copy) warnings.push(`Left out ${printable(entry.source)}: ${printable(copy)} is its edited copy.`);
    return !copy;
  });
}

async function findEntries(library: string, warnings: string[]): Promise<Entry[]> {
  const onUnreadable = (folder: string, error: unknown): void => {
    warnings.push(`Left out ${typedPath(folder)}: ${explainSystemError(error)}`);
  };
  const tileFolders = new Set(
    [...(await readImageUsers(library)).keys()].map((image) => dirname(fromTreePath(image))),
  );
  const isIgnored = ignoredByUser(library);
  const passedOver: string[] = [];
  const ignored: string[] = [];
  const entries: Entry[] = [];
  for (const folder of await foldersUnder(library, onUnreadable)) {
    if (passedOver.some((other) => join(folder, '/').startsWith(other))) continue;
    const names = entriesOf(folder, onUnreadable).map(({ name }) => name);
    if (folder !== library) {
      const isBin = BIN.test(basename(folder).normalize().toLowerCase());
      const isLeftOut = isBin || isIgnored(`${folder}/`);
      if (isLeftOut)
        warnings.push(
          `Left out ${printable(pathFrom(library)(folder))}/: ${isBin ? 'it holds what was deleted or hidden' : 'git ignores it'}.`,
        );
      if (isLeftOut || names.includes(EXPORTED_SITE)) {
        passedOver.push(join(folder, '/'));
        continue;
      }
      if (tileFolders.has(realpathSync.native(folder))) continue;
    }
    for (const name of names) {
      const kind = await kindFor(join(folder, name));
      const entry = kind && { source: pathFrom(library)(join(folder, name)), kind };
      if (!entry || (!isPicture(entry) && PAPERWORK.includes(name.toLowerCase().split(/\b/)[0] ?? '')))
        continue;
      if (isIgnored(join(folder, name))) ignored.push(entry.source);
      else entries.push(entry);
    }
  }
  if (ignored.length > 0)
    warnings.push(
      `Left out ${counted(ignored.length, 'file')} that git ignores, such as ${printable(ignored[0] ?? '')}.`,
    );
  return entries.sort((a, b) => inNaturalOrder(foldName(a.source), foldName(b.source)));
}

async function kindFor(file: string): Promise<Kind | undefined> {
  for (const kind of KINDS) if (await isSourceFor(kind, file)) return kind;
  return undefined;
}

/**
 * False for what may be a class list. Rejects for a source that gives no puzzle, since one would fail the first run
 * of the workflow.
 */
async function isFit(library: string, { source, kind }: Entry): Promise<boolean> {
  const file = fileSource(join(library, source), printable(source));
  if (SOURCE_NAMES['word list'].test(source) && (await mayListPeople(file))) return false;
  await runRecipe({ kind, name: 'puzzle', source: file, options: {} }, platform);
  return true;
}

/** In one line, whatever its texts hold. */
function lineOf(value: object): string {
  return stringify(value, {
    collectionStyle: 'flow',
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    defaultStringType: /\\n/.test(JSON.stringify(value)) ? 'QUOTE_DOUBLE' : 'PLAIN',
    defaultKeyType: 'PLAIN',
  }).trim();
}

function layOut(title: string, schema: string, entries: string[]): string {
  return `# yaml-language-server: $schema=${schema}
#
# "puzzle-tools build" makes these puzzles, in this order. An entry may hold any
# option of "puzzle-tools make", and the day on which it opens:
#   - { source: snow.jpg, pieces: 48, message: "Hello, Ana!", opens: 2026-12-01 }

${stringify({ title }, { lineWidth: 0 })}listed: true # "puzzle-tools serve" shows them on its front page
puzzles:
${entries.map((entry) => `${entry}\n`).join('')}`;
}
