import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * A program that the tests need, which `variable` may name.
 * @typedef {{ label: string, variable?: string, names: string[], usualPlaces: string[] }} Program
 */

export const APT_INSTALL = ['install', '--yes', '--no-install-recommends'];
export const APT_ENV = { DEBIAN_FRONTEND: 'noninteractive' };

/**
 * Installs a program where that needs no one's help. The caller checks that it came.
 * @param {Program & { debianPackage: string }} program
 * @returns {void}
 */
export function tryToInstall(program) {
  if (findProgram(program) || !isRootOnDebian()) return;
  const { label, debianPackage } = program;
  console.error(`No ${label} was found. Installing Debian's ${debianPackage} package.`);
  for (const args of [['update'], [...APT_INSTALL, debianPackage]]) {
    spawnSync('apt-get', args, { stdio: ['ignore', 2, 2], env: { ...process.env, ...APT_ENV } });
  }
}

/**
 * @param {Program} program
 * @returns {string | undefined}
 */
export function findProgram({ label, variable, names, usualPlaces }) {
  const chosen = variable && process.env[variable];
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new Error(`${variable} is ${chosen}, which is not a program. Point it at ${label}, or unset it.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...usualPlaces].find(
    isProgram,
  );
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @returns {boolean} */
export function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
