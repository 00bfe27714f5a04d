import type { Course } from '../../../schema/api/hunt.ts';
import type { Catalogue } from '../../../schema/pack/catalogue.ts';
import type { SiteCatalogue } from '../../../schema/pack/site-files.ts';
import { PAGE } from '../../storage/settings.ts';
import type { Hunt, OpenedPuzzle } from '../backend.ts';
import { deviceHunt, storedMarks } from '../device-hunt.ts';
import type { Shelf } from './shelf.ts';

/** The hunt of a gift file or a static site. */
export function exportedHunt(
  { gift, title, author, message, puzzles }: Catalogue | SiteCatalogue,
  shelf: Shelf,
): Hunt {
  const steps = puzzles.filter(({ step }) => step !== undefined);
  const course: Course = { title, author, message, steps };
  const open = (wanted: string): Promise<OpenedPuzzle> =>
    shelf.open(puzzles.findIndex(({ address }) => address === wanted));
  // A site may be mended in mid-hunt. A gift may be moved or downloaded again.
  const key = gift
    ? JSON.stringify([title, message, ...steps.map(({ id }) => id)])
    : `${PAGE}#${title ?? ''}`;
  // Whoever holds a gift file may be its sender, but a site's visitors are all players.
  const sender = gift ? { course: async () => course, open } : undefined;
  return { ...deviceHunt(course, open, storedMarks(key)), sender };
}
