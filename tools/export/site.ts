import { readFile } from 'node:fs/promises';
import { KINDS } from '../../schema/kinds/kinds.ts';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../library/open.ts';
import { packagePath } from '../package-path.ts';
import { sha256 } from '../system/sha256.ts';
import { buildCatalogue, DATA_TYPE } from './catalogue.ts';
import { gather } from './contents.ts';
import { CREDITS_FILE, joinNotices, pictureCredits, playerNotices } from './credits.ts';
import { fillPage, jsonElement } from './html.ts';
import { readParts } from './parts.ts';
import { APP_ICONS, APP_LINKS, APP_MANIFEST, appManifest } from './web-app.ts';

/** By path, with forward slashes. Each file comes after those that it names. */
export type SiteFiles = Map<string, Buffer | string>;

/** Files in these folders are named after their contents, so they never change. */
const HASHED = /^(assets|media)\//;

/** A static site that opens on the first of the puzzles. It holds every kind, so that Load opens any pack. */
export async function exportSite(chosen: LibraryPuzzle[]): Promise<SiteFiles> {
  const puzzles = await gather(chosen);
  const parts = await readParts();
  const kinds = [...KINDS];
  const files: SiteFiles = new Map();

  for (const { file } of parts.site) files.set(file, await readFile(packagePath(`dist/player/${file}`)));
  for (const file of ['site-loader.js', ...APP_ICONS.map((icon) => icon.file)]) {
    files.set(file, await readFile(packagePath(`dist/export/${file}`)));
  }
  const catalogue = await buildCatalogue(puzzles, {
    gift: false,
    kinds,
    publish({ bytes, mediaType }): string {
      const extension = mediaType === DATA_TYPE ? 'bin' : mediaType.replace('image/', '');
      const path = `media/${hashOf(bytes)}.${extension}`;
      files.set(path, bytes);
      return path;
    },
  });
  const notices = [...(await playerNotices(parts, kinds)), ...parts.serviceWorkerNotices];
  files.set(CREDITS_FILE, joinNotices([...pictureCredits(puzzles), ...notices]));

  const title = puzzles.length === 1 && puzzles[0] ? titleOf(puzzles[0].puzzle) : 'Puzzles';
  files.set(APP_MANIFEST, appManifest(title));
  files.set(
    'index.html',
    fillPage(await readFile(packagePath('dist/player/index.html'), 'utf8'), {
      title,
      head: [...APP_LINKS, '<script defer src="site-loader.js"></script>'],
      body: [jsonElement('catalogue', catalogue)],
    }),
  );
  return files.set('service-worker.js', await serviceWorker(files));
}

/** Its list changes with any file, which is how browsers notice a new export. */
async function serviceWorker(files: SiteFiles): Promise<string> {
  const list = [...files].map(([url, content]) => ({
    url,
    revision: HASHED.test(url) ? null : hashOf(content),
  }));
  const script = await readFile(packagePath('dist/export/service-worker.js'), 'utf8');
  return `const SITE_FILES = ${JSON.stringify(list)};\n${script}`;
}

function hashOf(content: Buffer | string): string {
  return sha256(content).slice(0, 16);
}
