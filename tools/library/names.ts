import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { isPresent } from '../system/files.ts';
import type { LibrarySurvey } from './survey.ts';

/** Another name would do. */
export class NameTakenError extends InputError {}

/** A site names its uploads at random, because file names show in the addresses of images. */
export function newUploadName(): string {
  return `puzzle-${randomBytes(5).toString('hex')}`;
}

export function isUploadName(name: string): boolean {
  return /^puzzle-[0-9a-f]{10}$/.test(name);
}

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

/** Gives the files that a name fits best: exactly, else in any letter case, else as `make` would have spelled it. */
export function nameFinder(files: readonly string[], library: string): (typed: string) => string[] {
  const byName = new Map<string, string[]>();
  for (const file of files) {
    const key = foldName(nameOfFile(file));
    byName.set(key, [...(byName.get(key) ?? []), file]);
  }
  const alike = (name: string): string[] => byName.get(foldName(name)) ?? [];
  return (typed) => {
    const name = typed.replace(/\.puz$/i, '');
    const isPlain = basename(typed) === typed && !name.includes('.') && /[\p{L}\p{N}]/u.test(name);
    const paths = [resolve(`${name}.puz`), resolve(library, `${name}.puz`)];
    const fits = [
      alike(name).filter((file) => nameOfFile(file) === name),
      alike(basename(name)).filter((file) => paths.includes(file)),
      alike(name),
      isPlain ? alike(puzzleName(name)) : [],
    ];
    return fits.find((found) => found.length > 0) ?? [];
  };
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

export function sourceInTheWay(path: string): InputError {
  return new InputError(
    'sourceInTheWay',
    `${path} is the source, and the new puzzle would replace it. Move it out of that folder, or choose another --name.`,
  );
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
      `${puzPath(name)} already exists. Add --force to replace it, choose another --name, or change it with "edit".`,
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
