import { assetsOf } from '../../schema/kinds/kinds.ts';
import type { Catalogue } from '../../schema/pack/catalogue.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { readAsset } from '../system/read-asset.ts';
import type { Content, ExportedPuzzle } from './contents.ts';

interface Form {
  gift: boolean;
  kinds: Kind[];
  /** Stores a file, and answers with its URL. */
  publish(content: Content): string;
}

export const DATA_TYPE = 'application/octet-stream';

/** The export opens on the first of `puzzles`. */
export async function buildCatalogue(
  puzzles: ExportedPuzzle[],
  { gift, kinds, publish }: Form,
): Promise<Catalogue> {
  const pictures = new Map<string, number>();
  function indexOf(image: Content): number {
    const url = publish(image);
    if (!pictures.has(url)) pictures.set(url, pictures.size);
    return pictures.get(url) as number;
  }
  const entries = puzzles
    .toSorted((a, b) => b.modified - a.modified)
    .map(({ name, id, puzzle, images }) => ({
      address: name,
      id,
      puzzle,
      images: Object.fromEntries([...images].map(([path, image]) => [path, indexOf(image)])),
    }));

  const assets: Record<string, string> = {};
  for (const name of kinds.flatMap(assetsOf)) {
    assets[name] = publish({ bytes: Buffer.from(await readAsset(name)), mediaType: DATA_TYPE });
  }

  const landing = puzzles[0]?.name ?? '';
  return { version: 1, gift, landing, kinds, puzzles: entries, pictures: [...pictures.keys()], assets };
}
