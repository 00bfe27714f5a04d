// npm's `prepare`: builds the package before it is packed, or installed from git.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './run.js';

// The build's tools are missing for `npm pack` in a fresh clone, and for a global install from git, as pre-commit's
// is. There npm hands its own --global down, so that they are not installed here.
if (!existsSync(join(ROOT, 'node_modules/tsx'))) {
  const here = ['--global=false', '--prefix', ROOT];
  npm(['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
npm(['run', '--global=false', '--prefix', ROOT, 'build']);
