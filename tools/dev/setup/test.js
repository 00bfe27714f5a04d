// `npm test` runs the quick tests and the main journeys in Chromium. `npm test -- --all` runs every test.
import { ensureBrowser } from './browser.js';
import { getReady } from './ready.js';
import { run } from './run.js';
import { ensureServices } from './services.js';

const all = process.argv.includes('--all');

getReady();
await ensureBrowser();
if (all) ensureServices();
run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...(all ? [] : ['--project', 'main'])]);
run(process.execPath, [
  'node_modules/@playwright/test/cli.js',
  'test',
  ...(all ? [] : ['--grep', '@journey']),
]);
