import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { quote } from '../../../schema/messages/wording.ts';
import { isPuzName } from '../../../schema/puz/paths/file-tree.ts';
import { Library, recoverAround } from '../../library/library.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { typedPath } from '../../system/command-line.ts';
import { isFolder } from '../../system/files.ts';
import { entriesOf, foldersUnder, leadsToFolder, type OnUnreadable } from '../../system/patterns.ts';
import { select } from '../../system/selection.ts';
import { explainSystemError } from '../../system/system-error.ts';
import { builtFrom, expandTarget, inNaturalOrder, isManifest, pathOf } from '../targets.ts';

export interface Targets {
  /** Each file once and by its shortest way, spelled as typed or else from the current folder. */
  files: string[];
  /** What could not be searched or matched nothing. Any of these fails the run. */
  failures: string[];
  /** Those of `files` that were named one by one. */
  named: Set<string>;
}

/**
 * Expands names, files, manifests, folders and patterns, and leaves out what those that start with `!` match.
 * Folders are searched to any depth, so that no puzzle passes unseen.
 */
export async function findTargets(typed: readonly string[], allowEmpty = false): Promise<Targets> {
  const { wanted: targets, isExcluded } = await select(typed);
  const named = new Set<string>();
  const files = new Map<string, string>();
  const failures = new Set<string>();
  const onUnreadable: OnUnreadable = (folder, error) => {
    if (isExcluded(folder)) return;
    failures.add(`The folder ${quote(typedPath(folder))} cannot be searched: ${explainSystemError(error)}`);
  };
  for (const target of targets.length > 0 ? targets : ['.']) {
    const found = await expand(target, onUnreadable, named);
    if (found.length === 0 && !allowEmpty) {
      const where =
        target === '.' ? 'is in this folder. Name a file, folder or glob' : `matches ${quote(target)}`;
      failures.add(`No .puz file ${where}.`);
    }
    for (const file of found) {
      const place = placeOf(file);
      const known = files.get(place);
      if (isExcluded(file) || (known && depthOf(known) <= depthOf(file))) continue;
      files.set(place, file);
    }
  }
  if (files.size === 0 && failures.size === 0 && !allowEmpty)
    failures.add('Every .puz file is excluded. Add --allow-empty if that is no fault.');
  return { files: [...files.values()], failures: [...failures], named };
}

/** The same for a file whichever linked folder it is reached through. */
function placeOf(file: string): string {
  const folder = dirname(resolve(file));
  return join(isFolder(folder) ? realpathSync.native(folder) : folder, basename(file));
}

function depthOf(file: string): number {
  return resolve(file).split(sep).length;
}

async function expand(target: string, onUnreadable: OnUnreadable, named: Set<string>): Promise<string[]> {
  if (target === '') return [];
  await recoverAround(target);
  const { isPattern, paths, unreadable } = await expandTarget(target);
  for (const [folder, error] of unreadable) onUnreadable(folder, error);
  const found: string[][] = [];
  for (const typed of paths) {
    await recoverAround(typed);
    // What cannot be found is reported as a file that cannot be read.
    const meant = isPattern ? typed : await pathOf(typed).catch(() => typed);
    const path = meant === typed ? typed : typedPath(meant);
    if (isFolder(path)) found.push(await search(path, onUnreadable));
    else if (!isPattern) {
      named.add(path);
      return isManifest(path) ? [path, ...collectionOf(path)] : [path];
    } else if (/\.puz$/i.test(path) || basename(path) === MANIFEST) found.push([path]);
    // A folder whose name is not Unicode does not even seem to be one.
    else if (path.includes('\ufffd') && !/\.\w+$/.test(path)) entriesOf(path, onUnreadable);
  }
  return found.flat().map(typedPath).sort(inNaturalOrder);
}

/** A puzzle that is missing, or a lock file that is damaged, is for `build` to report. */
function collectionOf(manifest: string): string[] {
  try {
    return builtFrom(manifest, true).filter(existsSync).map(typedPath);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

async function search(start: string, onUnreadable: OnUnreadable): Promise<string[]> {
  const folders = await foldersUnder(start, onUnreadable);
  for (const folder of folders) await new Library(folder).recover();
  return folders.filter(isFolder).flatMap((folder) =>
    entriesOf(folder, onUnreadable)
      .filter((entry) => (isPuzName(entry.name) || entry.name === MANIFEST) && !leadsToFolder(folder, entry))
      .map(({ name }) => join(folder, name)),
  );
}
