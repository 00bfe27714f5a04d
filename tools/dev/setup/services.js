// The PostgreSQL and nginx that tests and benchmarks start for themselves.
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

/** @returns {void} */
export function tryToInstallServices() {
  for (const service of [POSTGRES, NGINX]) tryToInstall(service);
}

/**
 * For each that is missing, a line that says which tests need it and how to get it.
 * @returns {string[]}
 */
export function missingServices() {
  return [
    {
      service: POSTGRES,
      tests: "The server's tests on PostgreSQL, and the *.postgres.test.ts and *.nginx.test.ts files,",
    },
    { service: NGINX, tests: 'The *.nginx.test.ts files' },
  ]
    .filter(({ service }) => !findProgram(service))
    .map(
      ({ service: { label, debianPackage, variable }, tests }) =>
        `${tests} did not run, because no ${label} was found. Install it (on Debian: apt install ${debianPackage}), or name its program in ${variable}.`,
    );
}
