// Playwright drives only its own build of Firefox, so tests drive the installed one with Puppeteer.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../tools/dev/setup/services.js';

export function launchFirefox(downloads) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 0,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'ui.prefersReducedMotion': 1,
    },
  });
}
