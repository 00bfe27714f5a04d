import { strFromU8, strToU8 } from 'fflate';
import { TODAY } from '../api/calendar.ts';
import { cardFor } from '../api/card.ts';
import { doorAt } from '../api/doors.ts';
import { searchTextIn } from '../api/matching.ts';
import { assetsFor, assetsOf, KINDS } from '../kinds/kinds.ts';
import type { Sha256 } from '../puz/identity.ts';
import { titleOf } from '../puz/puzzle.ts';
import { buildCatalogue, type Catalogue, type CatalogueEntry, DATA_TYPE } from './catalogue.ts';
import { ICON_SIDES, iconPath, logoOf, type PuzzleToPack, withShownImages } from './contents.ts';
import { fillPage, jsonElement } from './html.ts';
import {
  blankPreview,
  headTags,
  type LinkPreview,
  linkPage,
  previewOf,
  previewPictureOf,
  sitePreview,
} from './link-page.ts';
import { publishMaker } from './maker-site.ts';
import {
  CREDITS_FILE,
  joinNotices,
  pictureCredits,
  playerNotices,
  type ReadBuilt,
  readParts,
} from './player.ts';
import {
  linkPagePath,
  OFFLINE_LIST,
  type OfflineList,
  picturesOf,
  type SiteCard,
  type SiteCatalogue,
  type SitePuzzle,
  type Slot,
} from './site-files.ts';

/** By path, with forward slashes. Each file comes after those that it names. */
export type StaticSite = Map<string, Uint8Array>;

export interface SitePlatform {
  readBuilt: ReadBuilt;
  sha256: Sha256;
  /** In milliseconds since 1970. */
  now: number;
  /** A small, square WebP for a gallery's card. Undefined where the picture will do as it is. */
  shrinkForCard(picture: Uint8Array): Promise<Uint8Array | undefined>;
  /** The JPEG that a link's preview shows. */
  paintPreview(picture: Uint8Array, subject: 'picture' | 'logo'): Promise<Uint8Array>;
}

export interface SiteOptions {
  /** Adds Make a puzzle, which the site then opens on. */
  maker?: boolean;
  /** Where the site will be, if not at its collection's `url`. */
  url?: string;
}

/** Behind our logo in the icons, and behind the app while it starts. */
export const APP_COLOUR = '#2b2150';

const APP_MANIFEST = 'manifest.webmanifest';
const WORKER = 'service-worker.js';

/** Visitors keep every puzzle of a site that has no more than this, and otherwise those that they open. */
const SMALL_SITE = { files: 600, bytes: 5e6 };

/** A day has begun in every time zone this long after it began in any. */
const TIME_ZONES_MS = 26 * 3_600_000;

/** A site as it is put together. */
class Draft {
  readonly files: StaticSite = new Map();
  readonly platform: SitePlatform;

  constructor(platform: SitePlatform) {
    this.platform = platform;
  }

  add(path: string, content: Uint8Array | string): string {
    this.files.set(path, typeof content === 'string' ? strToU8(content) : content);
    return path;
  }

  /** Puts the content's hash in place of the `*` in `pattern`. */
  publish(pattern: string, content: Uint8Array | string): string {
    return this.add(pattern.replace('*', this.hashOf(content)), content);
  }

  hashOf(content: Uint8Array | string): string {
    return this.platform.sha256(content).slice(0, 16);
  }

  read(path: string): Uint8Array {
    return this.files.get(path) as Uint8Array;
  }
}

/** A static site that opens on the first of the puzzles. It holds every kind, so that Load opens any zip. */
export async function packStaticSite(
  puzzles: PuzzleToPack[],
  platform: SitePlatform,
  { maker = false, url }: SiteOptions = {},
): Promise<StaticSite> {
  const { readBuilt } = platform;
  const site = new Draft(platform);
  const catalogue = await buildCatalogue(maker ? puzzles : puzzles.map(withShownImages), {
    gift: false,
    kinds: [...KINDS],
    readBuilt,
    publish: ({ bytes, mediaType }) =>
      site.publish(`media/*.${mediaType === DATA_TYPE ? 'bin' : mediaType.replace('image/', '')}`, bytes),
  });
  catalogue.url = url ?? catalogue.url;
  const title =
    catalogue.title ?? (puzzles.length === 1 && puzzles[0] ? titleOf(puzzles[0].puzzle) : 'Puzzles');

  const player = await addPlayer(site, catalogue, puzzles, maker);
  const app = await addApp(site, catalogue, puzzles, title);
  const { listed, puzzleFiles } = await addPuzzles(site, catalogue);
  const { front, linkPages } = await addPreviews(site, catalogue, title);

  const ofPuzzles = [...new Set(puzzleFiles), ...linkPages];
  const isSmall =
    ofPuzzles.length <= SMALL_SITE.files &&
    ofPuzzles.reduce((sum, path) => sum + site.read(path).length, 0) <= SMALL_SITE.bytes;
  const template = strFromU8(await readBuilt('player/index.html'));
  const pageWith = (...tags: string[]): string =>
    fillPage(template, {
      title,
      icon: catalogue.theme?.logo && iconPath(ICON_SIDES[0]),
      head: [
        ...headTags(front, catalogue.searchable),
        `<link rel="manifest" href="${APP_MANIFEST}" />`,
        `<link rel="apple-touch-icon" href="${iconPath(ICON_SIDES[0])}" />`,
        '<script defer src="site-loader.js"></script>',
        ...tags,
      ],
      body: [jsonElement('catalogue', listed)],
    });

  // GitHub Pages would drop every file whose name starts with an underscore.
  site.add('.nojekyll', '');
  site.add(WORKER, await readBuilt(`export/${WORKER}`));
  const list: OfflineList = {
    version: 1,
    digest: site.hashOf([pageWith(), ...site.files.values()].map((file) => site.hashOf(file)).join()),
    worker: `${WORKER}?${site.hashOf(site.read(WORKER))}`,
    files: [...player, ...app, listed.cards, ...(isSmall ? ofPuzzles : [])],
    heicDecoder: catalogue.maker ? [catalogue.maker.heicScript, catalogue.maker.heicWasm] : [],
  };
  const listUrl = site.publish('assets/offline-*.json', JSON.stringify(list));
  site.add('index.html', pageWith(`<meta name="${OFFLINE_LIST}" content="${listUrl}" />`));
  return site.files;
}

/** Adds the code and its credits. Returns what of it every visitor keeps, with the data that it reads. */
async function addPlayer(
  site: Draft,
  catalogue: Catalogue,
  puzzles: PuzzleToPack[],
  hasMaker: boolean,
): Promise<string[]> {
  const { readBuilt } = site.platform;
  const { kinds, assets } = catalogue;
  const parts = await readParts(readBuilt);
  const kept = [site.add('site-loader.js', await readBuilt('export/site-loader.js'))];
  for (const file of [...parts.staticSite.map((part) => part.file), ...(hasMaker ? parts.maker : [])]) {
    kept.push(site.add(file, await readBuilt(`player/${file}`)));
  }
  if (hasMaker) {
    catalogue.maker = await publishMaker(parts, readBuilt, (name, bytes) =>
      site.publish(`assets/${name.replace(/(?=\.\w+$)/, '-*')}`, bytes),
    );
    kept.push(catalogue.maker.worker, catalogue.maker.giftKit);
  }
  const notices = new Set([
    ...(await playerNotices(parts, kinds, Object.keys(assets), readBuilt)),
    ...parts.staticSiteNotices,
    ...(hasMaker ? parts.makerNotices : []),
  ]);
  kept.push(site.add(CREDITS_FILE, joinNotices([...pictureCredits(puzzles), ...notices])));

  // A language that none of the puzzles is in is fetched only if someone loads a puzzle that needs it.
  const needed = [
    ...assetsFor(puzzles.map(({ puzzle }) => puzzle)),
    ...kinds.map((kind) => assetsOf(kind)[0]),
  ];
  const spare = kinds.flatMap(assetsOf).filter((name) => !hasMaker && !needed.includes(name));
  return [...kept, ...Object.entries(assets).flatMap(([name, url]) => (spare.includes(name) ? [] : url))];
}

/** Adds what installs the site as an app, and returns those files with the logo. */
async function addApp(
  site: Draft,
  { theme }: Catalogue,
  puzzles: PuzzleToPack[],
  name: string,
): Promise<string[]> {
  const own = logoOf(puzzles)?.icons;
  for (const side of ICON_SIDES) {
    site.add(iconPath(side), own?.[side] ?? (await site.platform.readBuilt(`export/${iconPath(side)}`)));
  }
  const colour = theme?.color ?? APP_COLOUR;
  // With no `id`, an installed app is known by its start address, so two sites on one origin stay two apps.
  const manifest = {
    name,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: colour,
    theme_color: colour,
    icons: ICON_SIDES.flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: iconPath(side),
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
  const logo = theme?.logo ? [theme.logo] : [];
  return [site.add(APP_MANIFEST, JSON.stringify(manifest)), ...ICON_SIDES.map(iconPath), ...logo];
}

/** Moves each puzzle out of the catalogue, into a file of its own. */
async function addPuzzles(
  site: Draft,
  { puzzles, pictures, ...rest }: Catalogue,
): Promise<{ listed: SiteCatalogue; puzzleFiles: string[] }> {
  const slots: Slot[] = [];
  const cards: SiteCard[] = [];
  const puzzleFiles: string[] = [];
  for (const { id, puzzle, images: indexes, ...slot } of puzzles) {
    const { address, step } = slot;
    const images = Object.fromEntries(
      Object.entries(indexes).map(([path, index]) => [path, pictures[index] as string]),
    );
    const card = cardFor(address, puzzle, (path) => images[path]);
    const small = card.thumbnailUrl && (await site.platform.shrinkForCard(site.read(card.thumbnailUrl)));
    if (small) card.thumbnailUrl = site.publish('media/*.webp', small);
    const contents: SitePuzzle = { id, puzzle, images, cardImage: card.thumbnailUrl };
    const file = site.publish('media/*.json', JSON.stringify(contents));
    slots.push({ ...slot, ...(step !== undefined && { id }), file });
    cards.push({ id, card, searchText: searchTextIn({ address, puzzle }) });
    puzzleFiles.push(file, ...picturesOf(contents));
  }
  const listed = { ...rest, puzzles: slots, cards: site.publish('media/*.json', JSON.stringify(cards)) };
  return { listed, puzzleFiles };
}

/** Adds the page that previews each link, and gives the front page's own preview. */
async function addPreviews(
  site: Draft,
  catalogue: Catalogue,
  title: string,
): Promise<{ front: LinkPreview; linkPages: string[] }> {
  const { url, puzzles, pictures, theme, searchable, maker } = catalogue;
  const { now, paintPreview } = site.platform;
  const painted = new Map<string, string>();

  /** Without the site's address there is only the picture as it is, by a relative one, which few apps take. */
  async function imageFor(path: string, subject: 'picture' | 'logo', root: string): Promise<string> {
    if (!url) return root + path;
    if (!painted.has(path))
      painted.set(path, site.publish('media/*.jpeg', await paintPreview(site.read(path), subject)));
    return url + painted.get(path);
  }
  const logo = url && (await imageFor(theme?.logo ?? iconPath(ICON_SIDES[1]), 'logo', ''));

  async function describe(entry: CatalogueEntry, root: string): Promise<LinkPreview> {
    const { puzzle, opens, step, images } = entry;
    if (doorAt(now - TIME_ZONES_MS, opens) || step !== undefined) return blankPreview(puzzle);
    return previewOf(puzzle, async () => {
      const picture = pictures[images[previewPictureOf(puzzle) ?? ''] ?? -1];
      return picture ? imageFor(picture, 'picture', root) : logo;
    });
  }

  const linkPages: string[] = [];
  function addPage(address: string, preview: LinkPreview): void {
    const path = linkPagePath(address);
    if (path)
      linkPages.push(site.add(path, linkPage(address, { ...preview, url: url && url + path }, searchable)));
  }
  const [first] = puzzles;
  const whole = await sitePreview(title, logo, first?.puzzle);
  const hasToday =
    puzzles.some(({ opens }) => opens) && !puzzles.some(({ address }) => address.toLowerCase() === TODAY);
  if (hasToday) addPage(TODAY, whole);
  for (const entry of puzzles) addPage(entry.address, await describe(entry, '../'));
  const front = first && puzzles.length === 1 && !maker ? await describe(first, '') : whole;
  return { front: { ...front, url }, linkPages };
}
