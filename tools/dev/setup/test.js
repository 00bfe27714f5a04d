// `npm test`: gets the checkout, a browser, PostgreSQL and nginx ready, then runs every test.
import { ensureBrowser, findFirefox, NO_FIREFOX, tryToInstallFirefox } from './browser.js';
import { getReady } from './ready.js';
import { run } from './run.js';
import { missingServices, tryToInstallServices } from './services.js';

getReady();
await ensureBrowser();
tryToInstallFirefox();
tryToInstallServices();
const missing = missingServices();
process.on('exit', () => {
  for (const line of missing) console.error(line);
});
if (missing.length > 0 && process.argv.includes('--require-services')) process.exit(1);
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
if (!findFirefox()) console.error(NO_FIREFOX);
