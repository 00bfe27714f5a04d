import type { About, Conditions } from '../api/collection.ts';
import { assetsFor, assetsOf } from '../kinds/kinds.ts';
import { PRINT_FONTS } from '../print/printer.ts';
import { type Kind, opensAsGift, type Puzzle } from '../puz/puzzle.ts';
import {
  aboutExport,
  type Content,
  logoOf,
  type PuzzleToPack,
  splitByCollection,
  withDistinctNames,
} from './contents.ts';
import type { ReadBuilt } from './player.ts';

/** What a gift tells its player, as JSON in the page's `<script id="catalogue">`. A static site has a lighter form. */
export interface Catalogue extends About {
  version: 1;
  gift: boolean;
  /** The address of the puzzle to open first. Empty for a calendar, which starts on its doors. */
  landing: string;
  /** Whether a site opens that puzzle as a gift, as a link to it would. */
  landsOnGift?: boolean;

  /** The kinds whose code the export holds. */
  kinds: Kind[];
  /** A collection in its order, then the rest, newest first. */
  puzzles: CatalogueEntry[];
  /** The URL of each distinct picture, so that a gift holds one that is used twice only once. */
  pictures: string[];
  /** The URL of each data file that the rules read, by name. */
  assets: Record<string, string>;
  /** Only on a static site where puzzles can be made. */
  maker?: MakerFiles;
  /** Only in a gift: a site where its receiver can make one too. */
  makerUrl?: string;
}

/** The URL of each file that making needs and playing does not. */
export interface MakerFiles {
  worker: string;
  /** What gifts are packed from. */
  giftKit: string;
  heicScript: string;
  heicWasm: string;
}

export interface CatalogueEntry extends Conditions {
  address: string;
  id: string;
  puzzle: Puzzle;
  /** In a hunt, how many steps come before it. */
  step?: number;
  /** For each image path of the puzzle, its index in the catalogue's `pictures`. */
  images: Record<string, number>;
}

/** The player in a gift, as gzipped JSON in base64 in the page's `<script id="code">`. */
export interface GiftCode {
  entry: string;
  /** Modules and workers, by the names under which they refer to each other. */
  scripts: Record<string, string>;
  styles: string;
}

interface Packing {
  gift: boolean;
  kinds: Kind[];
  readBuilt: ReadBuilt;
  /** Stores a file, and returns its URL. */
  publish(content: Content): string;
}

export const DATA_TYPE = 'application/octet-stream';

/** The export opens on the first of the puzzles. */
export async function buildCatalogue(
  chosen: PuzzleToPack[],
  { gift, kinds, readBuilt, publish }: Packing,
): Promise<Catalogue> {
  const puzzles = withDistinctNames(chosen);
  const pictures = new Map<string, number>();
  function indexOf(image: Content): number {
    const url = publish(image);
    if (!pictures.has(url)) pictures.set(url, pictures.size);
    return pictures.get(url) as number;
  }
  const about = aboutExport(puzzles);
  const { members, others } = splitByCollection(puzzles);
  const entries = [...members, ...others.sort((a, b) => b.modified - a.modified)].map(
    ({ name, id, puzzle, images, place }, index) => ({
      address: name,
      id,
      puzzle,
      opens: place?.opens,
      ...(about.sequence && place && { step: index, answer: place.answer }),
      images: Object.fromEntries([...images].map(([path, image]) => [path, indexOf(image)])),
    }),
  );

  const needed = assetsFor(puzzles.map(({ puzzle }) => puzzle));
  const assets: Record<string, string> = {};
  for (const name of gift ? needed : [...kinds.flatMap(assetsOf), ...Object.values(PRINT_FONTS)]) {
    assets[name] = publish({ bytes: await readBuilt(`data/${name}`), mediaType: DATA_TYPE });
  }

  const logo = logoOf(puzzles);
  const isCalendar = puzzles.length > 1 && puzzles.some(({ place }) => place?.opens);
  const landing = about.sequence ? members[0]?.name : isCalendar ? '' : puzzles[0]?.name;
  return {
    version: 1,
    gift,
    landing: landing ?? '',
    landsOnGift:
      !gift &&
      (about.sequence || (puzzles.length === 1 && puzzles.every(({ puzzle }) => opensAsGift(puzzle)))),
    ...about,
    theme: about.theme && {
      ...about.theme,
      logo: logo && publish({ bytes: logo.picture, mediaType: 'image/png' }),
    },
    kinds,
    puzzles: entries,
    pictures: [...pictures.keys()],
    assets,
  };
}
