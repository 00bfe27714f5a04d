import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packagePath } from '../../../package-path.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of each package that one of `sources` belongs to. Relative paths start in `player/`. */
export function noticesOf(sources: string[]): string[] {
  const folders = new Set(sources.flatMap((source) => source.match(PACKAGE_FOLDER) ?? []));
  return [...folders].map((folder) => noticeOf(resolve(packagePath('player'), folder)));
}

export function noticeOf(folder: string): string {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence) return `${name}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}`;
  if (license !== 'MIT' || typeof author !== 'string') {
    throw new Error(`${name} is bundled into the player, but has no licence file to ship with it.`);
  }
  // Some packages name the MIT licence without including its text, which is the same as our own.
  return noticeOf(packagePath(''))
    .replace(/^.*/, name)
    .replace(/^Copyright .*/m, `Copyright (c) ${author}`);
}
