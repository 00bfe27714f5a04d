import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import type { Context } from '../context.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { perMinute } from '../limits.ts';

interface Download {
  mediaType: string;
  build(puzzles: LibraryPuzzle[]): Promise<Uint8Array>;
}

const DOWNLOADS: Record<string, Download> = {
  'gift.html': {
    mediaType: 'text/html; charset=utf-8',
    build: async (puzzles) => (await import('../../commands/export/pack.ts')).exportGift(puzzles),
  },
  'pack.zip': {
    mediaType: 'application/zip',
    build: async (puzzles) => (await import('../../commands/export/pack.ts')).exportZip(puzzles),
  },
};

/** One puzzle as a gift or a pack, for whoever knows its address. */
export function downloadRoutes(app: FastifyInstance, { catalogue, limits }: Context): void {
  // Built one at a time, so that a class downloading at once leaves the server free for pages.
  const inTurn = pLimit(1);

  for (const [name, { mediaType, build }] of Object.entries(DOWNLOADS)) {
    app.get(
      `/api/puzzles/:address/${name}`,
      { schema: { params: schemaOf('puzzlePath') }, config: perMinute(limits.downloadsPerMinute) },
      async ({ params }, reply) => {
        const opened = await catalogue.open(params.address);
        const built = await inTurn(() => build([opened])).catch(() => undefined);
        // A puzzle that was replaced meanwhile may have lacked images, or had some of each. Any other fault recurs.
        const latest = await catalogue.find(opened.address);
        const content =
          built && latest.modified === opened.modified ? built : await inTurn(() => build([latest]));
        return reply
          .type(mediaType)
          .header('content-disposition', attachment(puzzleName(titleOf(latest.puzzle)), extname(name)))
          .header('cache-control', 'no-store')
          .send(content);
      },
    );
  }
}

/** `filename*` carries any script; `filename` is for clients that read only ASCII. */
function attachment(name: string, extension: string): string {
  const ascii = /^[\w-]+$/.test(name) ? name : 'puzzle';
  return `attachment; filename="${ascii}${extension}"; filename*=UTF-8''${encodeURIComponent(name)}${extension}`;
}
