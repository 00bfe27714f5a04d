// `npm test`: gets the checkout and a browser ready, then runs every test.
import { ensureBrowser } from './browser.js';
import { getReady } from './ready.js';
import { run } from './run.js';

getReady();
await ensureBrowser();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
