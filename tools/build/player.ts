import { build } from 'vite';
import { packagePath } from '../package-path.ts';

export async function buildPlayer(): Promise<void> {
  await build({
    configFile: false,
    root: packagePath('player'),
    base: './',
    logLevel: 'warn',
    build: { outDir: packagePath('dist/player'), emptyOutDir: true, manifest: true },
  });
}
