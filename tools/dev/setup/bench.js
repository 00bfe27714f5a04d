// `npm run bench`: gets the checkout, a browser, PostgreSQL and nginx ready, then runs the benchmarks.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureBrowser } from './browser.js';
import { getReady } from './ready.js';
import { ROOT } from './run.js';
import { tryToInstallServers } from './services.js';

getReady();
await ensureBrowser();
tryToInstallServers();
const args = [
  join(ROOT, 'node_modules/tsx/dist/cli.mjs'),
  join(ROOT, 'tools/dev/bench/bench.ts'),
  ...process.argv.slice(2),
];
process.exitCode =
  spawnSync(process.execPath, args, { cwd: process.env.INIT_CWD, stdio: 'inherit' }).status ?? 1;
