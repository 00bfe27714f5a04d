import { chmod, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';
import { packagePath } from '../../package-path.ts';

/**
 * Bundles the CLI, the API and each `*.worker.ts` flat into `dist/`, where they share their chunks.
 * CommonJS, because Node loads sharp twice as fast by `require` as by `import`.
 */
export async function buildCli(): Promise<void> {
  const dist = packagePath('dist');
  for (const stale of await glob('*.cjs', { cwd: dist, absolute: true })) await rm(stale);
  const workers = await glob('tools/**/*.worker.ts', { cwd: packagePath(''), absolute: true });
  await build({
    input: {
      index: packagePath('tools/index.ts'),
      cli: packagePath('tools/cli/main.ts'),
      ...Object.fromEntries(workers.map((worker) => [basename(worker, '.ts'), worker])),
    },
    platform: 'node',
    // These small packages are bundled, since every `make` starts by loading them, or they have no CommonJS build.
    external:
      /^(?!(ajv\/dist\/runtime\/.*|@messageformat\/runtime.*|make-plural\/.*|commander|p-limit|yocto-queue|d3-delaunay|delaunator|robust-predicates)$)[^./](?!:)/,
    output: { dir: dist, format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
  });
  await chmod(join(dist, 'cli.cjs'), 0o755);
}
