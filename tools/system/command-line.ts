import { existsSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { printable } from '../../schema/messages/wording.ts';
import { packagePath } from '../package-path.ts';

const IS_WINDOWS = process.platform === 'win32';

/** A command of ours that works as printed, started the way that this one was. */
export function commandLine(...args: string[]): string {
  return [process.env.PUZZLE_TOOLS_COMMAND || launcher(), ...args.map(quote)].join(' ');
}

/** A path as the user would type it from the current folder. */
export function typedPath(path: string): string {
  const near = relative('', path) || '.';
  if (isAbsolute(near) || near.split(sep)[0] === '..') return resolve(path);
  return near.startsWith('-') ? `.${sep}${near}` : near;
}

function launcher(): string {
  const script = packagePath('dist/cli.cjs');
  const folder = (process.env.PATH ?? '').split(delimiter).find((entry) => {
    const bin = join(entry, IS_WINDOWS ? 'puzzle-tools.cmd' : 'puzzle-tools');
    return existsSync(bin) && (IS_WINDOWS || realpathSync(bin) === script);
  });
  // npm puts a project's own programs, and those in npx's cache, on the path only while it runs one.
  if (folder === undefined || folder.includes('_npx')) return `node ${quote(typedPath(script))}`;
  return folder.endsWith(join('node_modules', '.bin')) ? 'npx puzzle-tools' : 'puzzle-tools';
}

function quote(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_./:+-]+$/u.test(word.replaceAll(sep, '/'))) return word;
  if (IS_WINDOWS) return `"${word}"`;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = [...Buffer.from(word)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`);
  return `$'${bytes.join('')}'`;
}
