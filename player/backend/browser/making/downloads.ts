/** @needs maker */

import { mediaTypeOf, sniffImage } from '../../../../schema/images/sniff.ts';
import { factsOf } from '../../../../schema/kinds/kinds.ts';
import { coded } from '../../../../schema/messages/coded.ts';
import type { Content } from '../../../../schema/pack/contents.ts';
import { puzzleName } from '../../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../../ui/errors.ts';
import type { OpenedPuzzle } from '../../backend.ts';
import { askWorker, type MakerCatalogue } from './ask-worker.ts';

const FORMATS = {
  gift: { extension: 'html', type: 'text/html' },
  zip: { extension: 'zip', type: 'application/zip' },
};

/** Packs a puzzle that was made here, or one of the site's own. */
export async function packFile(
  catalogue: MakerCatalogue,
  opened: OpenedPuzzle,
  format: keyof typeof FORMATS,
): Promise<File> {
  const { id, puzzle } = opened;
  const name = puzzleName(titleOf(puzzle));
  const bytes = await askWorker(catalogue, format, {
    name,
    id,
    puzzle,
    modified: 0,
    images: await fetchImages(opened),
  });
  const { extension, type } = FORMATS[format];
  return new File([bytes as BufferSource], `${name}.${extension}`, { type });
}

async function fetchImages({ puzzle, imageUrl }: OpenedPuzzle): Promise<Map<string, Content>> {
  const facts = factsOf(puzzle.kind);
  const optional = facts.optionalImage?.(puzzle);
  const paths = [...facts.images(puzzle), ...(optional && imageUrl(optional) ? [optional] : [])];
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await fetchImage(imageUrl(path))] as const)),
  );
}

/** By its content, since a host may send any media type, and some answer for a missing file with a page. */
async function fetchImage(url: string): Promise<Content> {
  const content = await fetch(url)
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  const bytes = new Uint8Array(content);
  const format = sniffImage(bytes);
  if (!format) throw new PlayerError(coded('pictureMissingReload'), url);
  return { bytes, mediaType: mediaTypeOf(format) };
}
