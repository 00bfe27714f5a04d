import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import type { StaticSite } from '../../../schema/pack/static-site.ts';
import { isPresent } from '../../system/files.ts';
import { notOurFile } from '../../system/output.ts';
import { withStaging } from '../../system/write.ts';

/** Lists the files that export wrote, which are the only ones it may replace or delete. */
const RECORD = 'puzzle-tools-export.json';

/** Every path that export writes has this shape; a record that was edited cannot lead out of the folder. */
const OWN_PATH = /^(((assets|media)\/)?\w[\w.-]*|p\/[\w-]+\.html|\.nojekyll)$/;

/**
 * Writes everything aside first, then renames it into place in order. The page goes in after all that it
 * names, so the folder holds a working static site at every moment.
 */
export async function writeStaticSite(folder: string, files: StaticSite, force = false): Promise<void> {
  const earlier = await readRecord(folder);
  // Only its presence counts, so one that the owner made will do.
  if (!earlier.has('.nojekyll') && isPresent(join(folder, '.nojekyll'))) files.delete('.nojekyll');
  for (const path of files.keys()) {
    if (!force && !earlier.has(path) && isPresent(join(folder, path))) throw notOurFile(join(folder, path));
  }

  await withStaging(folder, async (staging) => {
    const steps: (() => Promise<void>)[] = [];
    async function stage(path: string, content: Uint8Array | string): Promise<void> {
      const temporary = join(staging, String(steps.length));
      await writeFile(temporary, content);
      await mkdir(dirname(join(folder, path)), { recursive: true });
      steps.push(() => rename(temporary, join(folder, path)));
    }

    // Should this run be cut short, the next can still tell that export wrote both sets of files.
    await stage(RECORD, formatRecord([...earlier, ...files.keys()]));
    for (const [path, content] of files) await stage(path, content);
    for (const path of earlier) {
      if (!files.has(path)) steps.push(() => rm(join(folder, path), { force: true }));
    }
    await stage(RECORD, formatRecord([...files.keys()]));
    for (const step of steps) await step();
  });
}

function formatRecord(paths: string[]): string {
  return `${JSON.stringify({ version: 1, files: [...new Set(paths)] }, null, 2)}\n`;
}

async function readRecord(folder: string): Promise<Set<string>> {
  const file = join(folder, RECORD);
  if (!isPresent(file)) return new Set();
  const record = parseRecord(await readFile(file, 'utf8'));
  if (typeof record?.version === 'number' && record.version > 1) {
    throw new InputError(
      'newerFormat',
      `${folder} was exported by a newer puzzle-tools. Update it, or export to another folder.`,
    );
  }
  const paths: unknown = record?.files;
  if (!Array.isArray(paths) || !paths.every((path) => typeof path === 'string' && OWN_PATH.test(path))) {
    throw new InputError(
      'damagedRecord',
      `${file} is damaged, so export cannot tell its files from yours. Export to a new folder.`,
    );
  }
  return new Set(paths);
}

function parseRecord(text: string): { version?: unknown; files?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
