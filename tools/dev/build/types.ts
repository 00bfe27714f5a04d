import { execFileSync } from 'node:child_process';
import { cp, rm } from 'node:fs/promises';
import { packagePath } from '../../package-path.ts';

/** Writes the declarations of the public API into `dist/types/`. */
export async function buildTypes(): Promise<void> {
  await rm(packagePath('dist/types'), { recursive: true, force: true });
  const tsc = packagePath('node_modules/typescript/bin/tsc');
  const project = packagePath('tools/dev/build/tsconfig.types.json');
  execFileSync(process.execPath, [tsc, '--project', project], { stdio: 'inherit' });
  // tsc does not copy the declarations that it reads.
  await cp(packagePath('schema/generated'), packagePath('dist/types/schema/generated'), {
    recursive: true,
    filter: (path) => !/\.js(on)?$/.test(path),
  });
}
