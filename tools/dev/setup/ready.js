import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './run.js';

const SOURCE_FOLDERS = ['schema', 'tools', 'player', 'Resources'];

/**
 * Installs and builds whatever is missing or older than its sources.
 * @returns {void}
 */
export function getReady() {
  if (needsInstall()) {
    console.error('Installing what puzzle-tools needs. This happens once.');
    // Its `prepare` script builds too.
    npm(['ci', '--include=dev', '--no-audit', '--no-fund']);
  }
  const built = Math.min(
    modified('dist/cli.cjs'),
    modified('dist/player/index.html'),
    modified('schema/generated'),
  );
  if (built < Math.max(...SOURCE_FOLDERS.map(lastEdit))) {
    console.error('Building puzzle-tools.');
    npm(['run', '--silent', 'build']);
  }
}

/** @returns {boolean} Whether a package of the lockfile is missing, or installed in another version. */
function needsInstall() {
  // `npm ci` would empty the folder that a link points to, which other checkouts share.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(lockfile) {
  return modified(lockfile) ? JSON.parse(readFileSync(join(ROOT, lockfile), 'utf8')).packages : {};
}

/**
 * @param {string} folder
 * @returns {number}
 */
function lastEdit(folder) {
  const times = readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(generated|e2e|testing|bench)$|\.test\.ts$/.test(name))
    .map((entry) => (entry.isDirectory() ? lastEdit : modified)(join(folder, entry.name)));
  return Math.max(0, ...times);
}

/**
 * @param {string} path
 * @returns {number} When it last changed, or 0 if it is missing.
 */
function modified(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
