import { chmod, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';
import { CODE_CACHE_FOLDER } from '../code-cache.ts';
import { packagePath } from '../package-path.ts';
import { writeCodeCache } from './code-cache.ts';
import { bundleSharp } from './sharp.ts';

/**
 * Bundles the CLI, and each `*.worker.ts` as an entry of its own, flat into `dist/`.
 * CommonJS, because Node loads sharp twice as fast by `require` as by `import`.
 */
export async function buildCli(): Promise<void> {
  const dist = packagePath('dist');
  await rm(join(dist, CODE_CACHE_FOLDER), { recursive: true, force: true });
  for (const stale of await glob('*.cjs', { cwd: dist, absolute: true })) await rm(stale);
  const workers = await glob('tools/**/*.worker.ts', {
    cwd: packagePath(''),
    absolute: true,
    ignore: 'tools/bench',
  });
  const { output } = await build({
    input: {
      cli: packagePath('tools/launch.ts'),
      ...Object.fromEntries(workers.map((worker) => [basename(worker, '.ts'), worker])),
    },
    platform: 'node',
    // commander is bundled, since every command starts by loading it.
    external: /^(?!commander$)[^./](?!:)/,
    output: {
      dir: dist,
      format: 'cjs',
      // Types in commander's JSDoc would pass for calls of `import()`.
      comments: { jsdoc: false },
      paths: { sharp: './sharp.cjs' },
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  });
  await bundleSharp(join(dist, 'sharp.cjs'));
  const shared = output.filter((file) => file.type === 'chunk' && !file.isEntry).map((file) => file.fileName);
  for (const bundle of [...shared, 'sharp.cjs']) writeCodeCache(join(dist, bundle));
  await chmod(join(dist, 'cli.cjs'), 0o755);
}
