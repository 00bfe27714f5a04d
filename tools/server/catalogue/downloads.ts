import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { placesOn } from '../../../schema/pack/contents.ts';
import type { Home } from '../../../schema/pack/gift.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { ChosenPuzzle } from '../../commands/export/choose.ts';
import type { Context } from '../context.ts';
import { schemaOf } from '../http/requests.ts';
import { reachedBy } from '../hunt/progress.ts';
import { perMinute } from '../limits.ts';
import { readOpenings } from '../site/settings.ts';
import { placeOf } from './calendar.ts';
import type { Catalogued } from './catalogue.ts';

const FORMATS = {
  html: { file: 'gift.html', ending: '.html', mediaType: 'text/html; charset=utf-8' },
  zip: { file: 'pack.zip', ending: '.zip', mediaType: 'application/zip' },
  scorm: { file: 'scorm.zip', ending: '-scorm.zip', mediaType: 'application/zip' },
};

type Format = keyof typeof FORMATS;

/** Puzzles as a gift, a pack or a SCORM package, for whoever knows their addresses. */
export function downloadRoutes(app: FastifyInstance, context: Context): void {
  const { catalogue, features, limits, store } = context;
  const config = perMinute(limits.downloadsPerMinute);
  // Built one at a time, so that a class downloading at once leaves the server free for pages.
  const inTurn = pLimit(1);

  /** Nobody else can reach `play`. */
  async function homeOf({ protocol, host }: FastifyRequest): Promise<Home | undefined> {
    if (!features.includes('site')) return undefined;
    const url = (await catalogue.collection()).about.url ?? `${protocol}://${host}/`;
    return { url, isMaker: (await store.read(readOpenings)).uploadsOpen };
  }

  /** By itself, a puzzle keeps its collection's look, but not its title, day or turn. */
  async function withLook(found: Catalogued): Promise<ChosenPuzzle> {
    const theme = (await placeOf(catalogue, found))?.about.theme;
    return { ...found, place: theme && { about: { theme }, index: 0, count: 1 } };
  }

  async function send(
    reply: FastifyReply,
    format: Format,
    find: () => Promise<ChosenPuzzle[]>,
  ): Promise<FastifyReply> {
    const { checkLimits, exportGift, exportScorm, exportZip } = await import('../../commands/export/pack.ts');
    const home = await homeOf(reply.request);
    const build = (puzzles: ChosenPuzzle[]): Promise<Uint8Array> =>
      inTurn(() => ({ html: exportGift, zip: exportZip, scorm: exportScorm })[format](puzzles, home));
    const found = await find();
    // A visitor's pack is held in memory as a gift is, so it has a gift's limit.
    if (found.length > 1)
      await checkLimits(
        found.map(({ file }) => file),
        'gift',
      );
    const built = await build(found).catch(() => undefined);
    // A puzzle that was replaced meanwhile may have lacked images, or had some of each. Any other fault recurs.
    const latest = await find();
    const isCurrent = latest.every(({ modified }, index) => modified === found[index]?.modified);
    const content = built && isCurrent ? built : await build(latest);
    const [{ place, puzzle }] = latest as [ChosenPuzzle];
    return reply
      .type(FORMATS[format].mediaType)
      .header(
        'content-disposition',
        attachment(puzzleName(place?.about.title ?? titleOf(puzzle)), FORMATS[format].ending),
      )
      .header('cache-control', 'no-store')
      .send(content);
  }

  for (const format of Object.keys(FORMATS) as Format[]) {
    const { file } = FORMATS[format];
    app.get(
      `/api/puzzles/:address/${file}`,
      { schema: { params: schemaOf('puzzlePath') }, config },
      ({ params }, reply) =>
        send(reply, format, async () => [await withLook(await catalogue.find(params.address))]),
    );

    app.post(
      `/api/hunts/${file}`,
      { schema: { body: schemaOf('course') }, config },
      async (request, reply) => {
        const lookup = reachedBy(context, request, true);
        const places = placesOn(request.body, (await catalogue.collection()).about.theme);
        return send(reply, format, () =>
          Promise.all(
            request.body.steps.map(async ({ address }, index) => ({
              ...(await catalogue.find(address, lookup)),
              place: places[index],
            })),
          ),
        );
      },
    );
  }
}

/** `filename*` carries any script; `filename` is for clients that read only ASCII. */
function attachment(name: string, ending: string): string {
  const ascii = /^[\w-]+$/.test(name) ? name : 'puzzle';
  return `attachment; filename="${ascii}${ending}"; filename*=UTF-8''${encodeURIComponent(name)}${ending}`;
}
