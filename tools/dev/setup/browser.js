import { existsSync } from 'node:fs';
import { APT_ENV, APT_INSTALL, findProgram, isRootOnDebian } from './programs.js';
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

/** @returns {string | undefined} */
function findBrowser() {
  return findProgram(CHROME);
}
