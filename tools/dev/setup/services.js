// The programs that `npm test -- --all` and the benchmarks start for themselves.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { findProgram, tryToInstall } from './programs.js';

/** Debian keeps each version's server programs in a folder here, off the PATH. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const POSTGRES = {
  label: 'PostgreSQL',
  variable: 'POSTGRES_PATH',
  debianPackage: 'postgresql',
  names: ['postgres'],
  usualPlaces: (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => `${DEBIAN_POSTGRES}/${version}/bin/postgres`),
};
const NGINX = {
  label: 'nginx',
  variable: 'NGINX_PATH',
  debianPackage: 'nginx',
  names: ['nginx'],
  usualPlaces: ['/usr/sbin/nginx'],
};

const PGBOUNCER = {
  label: 'PgBouncer',
  variable: 'PGBOUNCER_PATH',
  debianPackage: 'pgbouncer',
  names: ['pgbouncer'],
  usualPlaces: ['/usr/sbin/pgbouncer'],
};
const OPENSSL = { label: 'OpenSSL', debianPackage: 'openssl', names: ['openssl'], usualPlaces: [] };

const FIREFOX = {
  label: 'Firefox',
  variable: 'FIREFOX_PATH',
  debianPackage: 'firefox-esr',
  names: ['firefox', 'firefox-esr', 'firefox.exe'],
  usualPlaces: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};
const WEBKIT = {
  label: "WebKitGTK's driver",
  variable: 'WEBKIT_DRIVER_PATH',
  debianPackage: 'webkit2gtk-driver',
  names: ['WebKitWebDriver'],
  usualPlaces: [],
};
/** WebKitGTK has no headless mode, so it needs a display. */
const XVFB = { label: 'Xvfb', debianPackage: 'xvfb', names: ['Xvfb'], usualPlaces: [] };

/**
 * The folder of `postgres`, `initdb` and the rest.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const program = findProgram(POSTGRES);
  return program && dirname(realpathSync(program));
}

/** @returns {string | undefined} */
export function findNginx() {
  return findProgram(NGINX);
}

/** @returns {string | undefined} */
export function findPgBouncer() {
  return findProgram(PGBOUNCER);
}

/** @returns {string | undefined} */
export function findFirefox() {
  return findProgram(FIREFOX);
}

/** @returns {string | undefined} */
export function findWebKitDriver() {
  return findProgram(WEBKIT);
}

/** @returns {void} */
export function tryToInstallServers() {
  [POSTGRES, NGINX].forEach(tryToInstall);
}

/**
 * Installs what it can. If a program is still missing, it says how to get it, and exits.
 * @returns {void}
 */
export function ensureServices() {
  /** @type {(import('./programs.js').Program & { debianPackage: string })[]} */
  const programs = [POSTGRES, PGBOUNCER, OPENSSL, NGINX, FIREFOX, WEBKIT, XVFB];
  programs.forEach(tryToInstall);
  const missing = programs.filter((program) => !findProgram(program));
  for (const { label, debianPackage, variable } of missing) {
    const orName = variable ? `, or name its program in ${variable}` : '';
    console.error(`The tests need ${label}. Install it (on Debian: apt install ${debianPackage})${orName}.`);
  }
  if (missing.length > 0) process.exit(1);
}
