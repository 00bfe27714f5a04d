import { existsSync, readdirSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { isPresent } from '../system/files.ts';
import type { LibrarySurvey } from './survey.ts';

/** Another name would do. */
export class NameTakenError extends InputError {}

export function puzPath(name: string): string {
  return `puzzles/${name}.puz`;
}

/** What commands call a puzzle: the name of its file, without the ending. */
export function nameOfFile(path: string): string {
  return basename(path).replace(/\.puz$/i, '');
}

export function pathInLibrary(library: string, file: string): string {
  return relative(library, file).split(sep).join('/');
}

/** Whether the library has a puzzle or an image folder of this name, in any letter case. */
export function isNameTaken(library: string, name: string): boolean {
  const clashes = [
    findTwin(join(library, 'puzzles'), `${name}.puz`),
    findTwin(library, `${name}.puz`),
    findTwin(join(library, 'Images'), name),
  ];
  return clashes.some((clash) => clash !== undefined);
}

/** Throws if the name belongs to a puzzle that may not be replaced. */
export function checkName(library: string, name: string, force: boolean, survey: LibrarySurvey): void {
  if (!isPresent(join(library, puzPath(name)))) {
    const twin = survey.findTwin(`${name}.puz`);
    if (twin === undefined) return;
    throw taken(`puzzles/${twin} already exists, and some systems cannot tell "${name}" from that name.`);
  }
  if (!force) {
    throw new NameTakenError(
      'nameTaken',
      `${puzPath(name)} already exists. Add --force to replace it, or choose another --name.`,
    );
  }
}

function findTwin(folder: string, name: string): string | undefined {
  const key = foldName(name);
  return existsSync(folder) ? readdirSync(folder).find((entry) => foldName(entry) === key) : undefined;
}

export function taken(reason: string): NameTakenError {
  return new NameTakenError('nameTaken', `${reason} Choose another --name.`);
}
