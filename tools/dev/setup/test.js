// `npm test`: gets the checkout and a browser ready, then runs every test.
import { ensureBrowser, findFirefox, NO_FIREFOX, tryToInstallFirefox } from './browser.js';
import { getReady } from './ready.js';
import { run } from './run.js';

getReady();
await ensureBrowser();
tryToInstallFirefox();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
if (!findFirefox()) console.error(NO_FIREFOX);
