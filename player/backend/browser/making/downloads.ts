/** @needs maker */

import type { Course } from '../../../../schema/api/hunt.ts';
import { mediaTypeOf, sniffImage } from '../../../../schema/images/sniff.ts';
import { factsOf } from '../../../../schema/kinds/kinds.ts';
import { coded } from '../../../../schema/messages/coded.ts';
import { type Content, type PuzzleToPack, placesOn } from '../../../../schema/pack/contents.ts';
import { puzzleName } from '../../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../../errors.ts';
import { PAGE } from '../../../storage/settings.ts';
import { t } from '../../../ui/language/messages.ts';
import type { OpenedPuzzle } from '../../backend.ts';

import { askWorker, type MakerCatalogue } from './ask-worker.ts';

const FORMATS = {
  gift: { ending: '.html', type: 'text/html' },
  zip: { ending: '.zip', type: 'application/zip' },
  scorm: { ending: '-scorm.zip', type: 'application/zip' },
};

type Format = keyof typeof FORMATS;

/** Packs a puzzle that was made here, or one of the site's own. */
export async function packPuzzle(
  catalogue: MakerCatalogue,
  opened: OpenedPuzzle,
  format: Format,
): Promise<File> {
  return packFile(catalogue, [await toPack(opened)], titleOf(opened.puzzle), format);
}

export async function packHunt(
  catalogue: MakerCatalogue,
  course: Course,
  open: (address: string) => Promise<OpenedPuzzle>,
  format: Format,
): Promise<File> {
  const places = placesOn(course);
  const puzzles = course.steps.map(async ({ address }, index) => ({
    ...(await toPack(await open(address))),
    place: places[index],
  }));
  return packFile(catalogue, await Promise.all(puzzles), course.title ?? t.parcel.hunt, format);
}

async function packFile(
  catalogue: MakerCatalogue,
  puzzles: PuzzleToPack[],
  title: string,
  format: Format,
): Promise<File> {
  const bytes = await askWorker(catalogue, format, {
    puzzles,
    home: { url: location.origin + PAGE, isMaker: true },
  });
  const { ending, type } = FORMATS[format];
  return new File([bytes as BufferSource], `${puzzleName(title)}${ending}`, { type });
}

async function toPack(opened: OpenedPuzzle): Promise<PuzzleToPack> {
  const { id, puzzle } = opened;
  return { name: puzzleName(titleOf(puzzle)), id, puzzle, modified: 0, images: await fetchImages(opened) };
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
