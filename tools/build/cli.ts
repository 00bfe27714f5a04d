import { chmod, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';
import { packagePath } from '../package-path.ts';
import { bundleSharp } from './sharp.ts';

/**
 * Bundles the CLI, and each `*.worker.ts` as an entry of its own, flat into `dist/`.
 * CommonJS, because Node loads sharp twice as fast by `require` as by `import`.
 */
export async function buildCli(): Promise<void> {
  for (const stale of await glob('dist/*.cjs', { cwd: packagePath(''), absolute: true })) await rm(stale);
  const workers = await glob('tools/**/*.worker.ts', {
    cwd: packagePath(''),
    absolute: true,
    ignore: 'tools/bench',
  });
  const entries = [packagePath('tools/cli.ts'), ...workers];
  await build({
    input: Object.fromEntries(entries.map((entry) => [basename(entry, '.ts'), entry])),
    platform: 'node',
    // commander is bundled, since every command starts by loading it.
    external: /^(?!commander$)[^./](?!:)/,
    output: {
      dir: packagePath('dist'),
      format: 'cjs',
      paths: { sharp: './sharp.cjs' },
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  });
  await bundleSharp(packagePath('dist/sharp.cjs'));
  await chmod(packagePath('dist/cli.cjs'), 0o755);
}
