import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'rolldown';

/**
 * Joins sharp's sixty-odd JavaScript files into one, which halves the time that it takes to load.
 * The native parts still come from the installed sharp, and so does everything if that is another version.
 */
export async function bundleSharp(file: string): Promise<void> {
  const entry = createRequire(import.meta.url).resolve('sharp');
  const { version } = JSON.parse(await readFile(join(entry, '../../package.json'), 'utf8'));
  await build({
    input: entry,
    platform: 'node',
    external: /^@img\/sharp-/,
    output: {
      file,
      format: 'cjs',
      minify: true,
      postBanner: `// sharp and its dependencies, whose licences are installed with them.
require = require('node:module').createRequire(require.resolve('sharp'));
if (require('../package.json').version !== '${version}') return (module.exports = require('./index.cjs'));`,
    },
  });
}
