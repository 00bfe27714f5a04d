import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packagePath } from '../../package-path.ts';
import { inScratchFolder, runIn } from './processes.ts';

/** The first release's commit. */
export const RELEASE = 'a8b11f9';

/** Gives `work` a built checkout of the first release: `built`, or else one made from this project's history. */
export function withRelease<T>(built: string | undefined, work: (folder: string) => Promise<T>): Promise<T> {
  if (built) return work(built);
  return inScratchFolder((folder) => {
    console.error(`Building ${RELEASE}. To skip this, give --release a built checkout of it.`);
    checkOut(folder);
    // Its `prepare` script builds it. The npm that started this benchmark needs no shell on any system.
    const args = ['ci', '--include=dev', '--no-audit', '--no-fund'];
    const npm = process.env.npm_execpath;
    runIn(folder, npm ? { program: process.execPath, args: [npm, ...args] } : { program: 'npm', args });
    return work(folder);
  });
}

/** Through an index of its own, so that the project's repository is left as it is. */
function checkOut(folder: string): void {
  try {
    execFileSync('git', ['--work-tree', folder, 'read-tree', '--reset', '-u', RELEASE], {
      cwd: packagePath(''),
      env: { ...process.env, GIT_INDEX_FILE: join(folder, '.git-index') },
      stdio: 'pipe',
    });
  } catch (cause) {
    throw new Error(
      `This benchmark needs git and the commit ${RELEASE}. In a shallow clone, run "git fetch --unshallow".`,
      { cause },
    );
  }
}
