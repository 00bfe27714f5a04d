import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const CHROME = {
  label: 'Chrome or Chromium',
  variable: 'CHROME_PATH',
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
  usualPlaces: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
};
const FIREFOX = {
  label: 'Firefox',
  variable: 'FIREFOX_PATH',
  names: ['firefox', 'firefox-esr', 'firefox.exe'],
  usualPlaces: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

export const NO_FIREFOX =
  'The test in Firefox did not run, because no Firefox was found. Install it (on Debian: apt install firefox-esr), or name it in FIREFOX_PATH.';

const APT_INSTALL = ['install', '--yes', '--no-install-recommends'];
const APT_ENV = { DEBIAN_FRONTEND: 'noninteractive' };

/**
 * Playwright's launch options for the Chrome or Chromium at hand; without one, Playwright uses its own.
 * @returns {{ executablePath: string | undefined, args: string[] }}
 */
export function launchOptions() {
  return { executablePath: findBrowser(), args: ['--disable-quic'] };
}

/**
 * Makes sure that there is a browser, installing one if need be.
 * @returns {Promise<void>}
 */
export async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  const notFound = 'No Chrome or Chromium was found on PATH or in CHROME_PATH.';
  if (isRootOnDebian()) {
    console.error(`${notFound} Installing Debian's chromium package.`);
    run('apt-get', ['update']);
    run('apt-get', [...APT_INSTALL, 'chromium'], APT_ENV);
  } else {
    console.error(`${notFound} Installing Playwright's Chromium.`);
    run(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium']);
  }
}

/**
 * Installs Firefox where that needs no one's help. Only one test uses it, so a failure stops nothing.
 * @returns {void}
 */
export function tryToInstallFirefox() {
  if (findFirefox() || !isRootOnDebian()) return;
  console.error("No Firefox was found on PATH or in FIREFOX_PATH. Installing Debian's firefox-esr package.");
  for (const args of [['update'], [...APT_INSTALL, 'firefox-esr']]) {
    spawnSync('apt-get', args, { stdio: ['ignore', 2, 2], env: { ...process.env, ...APT_ENV } });
  }
}

/** @returns {string | undefined} */
export function findFirefox() {
  return findProgram(FIREFOX);
}

/** @returns {string | undefined} */
function findBrowser() {
  return findProgram(CHROME);
}

/**
 * @param {typeof CHROME} browser
 * @returns {string | undefined}
 */
function findProgram({ label, variable, names, usualPlaces }) {
  const chosen = process.env[variable];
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
function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
