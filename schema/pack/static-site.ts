import { strFromU8, strToU8 } from 'fflate';
import { linkPagePath } from '../api/urls.ts';
import { assetsFor, assetsOf, KINDS } from '../kinds/kinds.ts';
import type { Sha256 } from '../puz/identity.ts';
import { titleOf } from '../puz/puzzle.ts';
import { buildCatalogue, type Catalogue, type CatalogueEntry, DATA_TYPE } from './catalogue.ts';
import type { PuzzleToPack } from './contents.ts';
import { CREDITS_FILE, joinNotices, pictureCredits, playerNotices } from './credits.ts';
import { fillPage, jsonElement } from './html.ts';
import { BLANK_PREVIEW, type LinkPreview, linkPage, previewOf, previewTags } from './link-page.ts';
import { publishMaker } from './maker-site.ts';
import { type ReadBuilt, readParts } from './player.ts';
import { APP_ICONS, APP_LINKS, APP_MANIFEST, appManifest } from './web-app.ts';

/** By path, with forward slashes. Each file comes after those that it names. */
export type StaticSite = Map<string, Uint8Array>;

/** Files in these folders are named after their contents, so they never change. */
const HASHED = /^(assets|media)\//;

export interface SiteOptions {
  /** Adds Make a puzzle, which the site then opens on. */
  maker?: boolean;
}

/** A static site that opens on the first of the puzzles. It holds every kind, so that Load opens any zip. */
export async function packStaticSite(
  puzzles: PuzzleToPack[],
  readBuilt: ReadBuilt,
  sha256: Sha256,
  { maker = false }: SiteOptions = {},
): Promise<StaticSite> {
  const hashOf = (bytes: Uint8Array): string => sha256(bytes).slice(0, 16);
  const parts = await readParts(readBuilt);
  const kinds = [...KINDS];
  const files: StaticSite = new Map();

  const code = [...parts.staticSite.map(({ file }) => file), ...(maker ? parts.maker : [])];
  for (const file of code) files.set(file, await readBuilt(`player/${file}`));
  for (const file of ['site-loader.js', ...APP_ICONS.map((icon) => icon.file)]) {
    files.set(file, await readBuilt(`export/${file}`));
  }
  const catalogue = await buildCatalogue(puzzles, {
    gift: false,
    kinds,
    readBuilt,
    publish({ bytes, mediaType }): string {
      const extension = mediaType === DATA_TYPE ? 'bin' : mediaType.replace('image/', '');
      const path = `media/${hashOf(bytes)}.${extension}`;
      files.set(path, bytes);
      return path;
    },
  });
  if (maker) {
    catalogue.maker = await publishMaker(parts, readBuilt, (name, bytes) => {
      const path = `assets/${name.replace(/(?=\.\w+$)/, `-${hashOf(bytes)}`)}`;
      files.set(path, bytes);
      return path;
    });
  }
  const notices = new Set([
    ...(await playerNotices(parts, kinds, Object.keys(catalogue.assets), readBuilt)),
    ...parts.staticSiteNotices,
    ...(maker ? parts.makerNotices : []),
  ]);
  files.set(CREDITS_FILE, strToU8(joinNotices([...pictureCredits(puzzles), ...notices])));

  const title =
    catalogue.title ?? (puzzles.length === 1 && puzzles[0] ? titleOf(puzzles[0].puzzle) : 'Puzzles');
  files.set(APP_MANIFEST, strToU8(appManifest(title)));
  const [first] = catalogue.puzzles;
  const isOnePuzzle = first && puzzles.length === 1 && !maker;
  const preview = isOnePuzzle
    ? previewIn(catalogue, first, '')
    : { title, description: 'Puzzles to play in your browser.' };
  const page = fillPage(strFromU8(await readBuilt('player/index.html')), {
    title,
    head: [...previewTags(preview), ...APP_LINKS, '<script defer src="site-loader.js"></script>'],
    body: [jsonElement('catalogue', catalogue)],
  });
  files.set('index.html', strToU8(page));
  for (const entry of catalogue.puzzles) {
    const path = linkPagePath(entry.address);
    if (path) files.set(path, strToU8(linkPage(entry.address, previewIn(catalogue, entry, '../'))));
  }

  // The service worker's list changes with any file, which is how browsers notice a new export.
  // A language that none of the puzzles is in is fetched only if someone loads a puzzle that needs it.
  const needed = [
    ...assetsFor(puzzles.map(({ puzzle }) => puzzle)),
    ...kinds.map((kind) => assetsOf(kind)[0]),
  ];
  const spare = kinds.flatMap(assetsOf).filter((name) => !maker && !needed.includes(name));
  const kept = [...files].filter(([url]) => !spare.some((name) => catalogue.assets[name] === url));
  const list = kept.map(([url, bytes]) => ({ url, revision: HASHED.test(url) ? null : hashOf(bytes) }));
  const worker = strFromU8(await readBuilt('export/service-worker.js'));
  return files.set('service-worker.js', strToU8(`const SITE_FILES = ${JSON.stringify(list)};\n${worker}`));
}

/** A file cannot tell when a door has opened, so a puzzle behind one is never described. `root` leads to the site's top. */
function previewIn(
  { pictures }: Catalogue,
  { puzzle, opens, images }: CatalogueEntry,
  root: string,
): LinkPreview {
  return opens ? BLANK_PREVIEW : previewOf(puzzle, (path) => root + pictures[images[path] ?? -1]);
}
