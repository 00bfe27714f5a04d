import { copyFile, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { MAKER_FILES } from '../../../../schema/pack/maker-site.ts';
import { packagePath } from '../../../package-path.ts';
import { sourcesOf } from './graph.ts';
import { noticesOf } from './notices.ts';

/** Builds the worker of `export --maker`, apart from the player so that nothing else carries it. Returns its licences. */
export async function buildMaker(): Promise<string[]> {
  const { output } = await build({
    input: packagePath('player/backend/browser/making/worker/maker.worker.ts'),
    platform: 'browser',
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: {
      file: packagePath(`dist/${MAKER_FILES.worker}`),
      format: 'iife',
      codeSplitting: false,
      minify: true,
    },
  });
  return [...noticesOf(output.flatMap(sourcesOf)), await copyLibheif()];
}

/** Its files stay as they are, and apart from ours, so that anyone can replace them as its licence requires. */
async function copyLibheif(): Promise<string> {
  const require = createRequire(import.meta.url);
  const folder = dirname(require.resolve('libheif-js/libheif-wasm/libheif.js'));
  await copyFile(join(folder, 'libheif.js'), packagePath(`dist/${MAKER_FILES.heicScript}`));
  await copyFile(join(folder, 'libheif.wasm'), packagePath(`dist/${MAKER_FILES.heicWasm}`));
  return [
    `libheif-js ${require('libheif-js/package.json').version}, with libheif and libde265`,
    'The files assets/libheif-* are this library, unchanged. Its source is at https://github.com/catdad-experiments/libheif-js, https://github.com/strukturag/libheif and https://github.com/strukturag/libde265.',
    (await readFile(join(folder, 'LICENSE'), 'utf8')).trim(),
  ].join('\n\n');
}
